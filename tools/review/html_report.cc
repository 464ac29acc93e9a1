#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "api/review/commentary.h"
#include "api/wording.h"
#include "tools/review/diagram.h"
#include "tools/review/reports.h"

namespace crownhead::review {
namespace {

constexpr size_t kMostDiagrams = 6;
constexpr double kGraphWidth = 800;
constexpr double kGraphHeight = 180;

constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 56rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
section + section { border-top: 1px solid #8886; margin-top: 2rem; }
table { border-collapse: collapse; margin: 1rem 0; }
th, td { padding: .15rem .6rem; text-align: right; overflow-wrap: normal; }
th:first-child { text-align: left; padding-left: 0; }
.graph { width: 100%; overflow: visible; }
.graph .frame { fill: #8882; stroke: #8888; }
.graph polyline { fill: none; stroke: currentColor; stroke-width: 2; }
.graph text { fill: currentColor; font-size: 14px; }
.graph .side1 { stroke: #b58900; stroke-dasharray: 8 3; }
.graph .side2 { stroke: #2f7be0; stroke-dasharray: 2 3; }
.graph .side3 { stroke-dasharray: 12 3 2 3; }
.graph .many.side0 { stroke: #d8382e; }
.inaccuracy { color: #2f7be0; } .mistake { color: #c47a00; } .blunder { color: #d8382e; }
.graph circle { fill: currentColor; }
.diagrams { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1.5rem; }
figure { margin: 0; }
.board { width: 100%; }
.light { fill: #ecdcbc; } .dark { fill: #9a7350; }
.cell { fill: none; stroke: #7a5a3c; stroke-width: .03; }
.name { font-size: .2px; fill: #fff; } .name.plain { fill: #555; font-size: .15px; }
.piece { stroke: #111; stroke-width: .04; }
.black { fill: #26262a; } .white { fill: #f7f3ea; } .red { fill: #c9322b; } .blue { fill: #2c62c4; }
.rank, .mark { text-anchor: middle; dominant-baseline: central; font-weight: 700; }
.rank { font-size: .32px; fill: #fff; } .on-white { fill: #111; } .mark { font-size: .7px; fill: #222; }
.arrow { fill: none; stroke-width: .11; stroke-linejoin: round; }
.played { stroke: #e01f1f; } .better { stroke: #0a7d2c; stroke-dasharray: .16 .08; }
.moves span { white-space: nowrap; }
)";

std::string Escaped(std::string_view text) {
  return absl::StrReplaceAll(
      text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

std::string Graph(const Commentary& words, const GameReview& review) {
  const int sides = words.start().sides();
  const auto x = [&](size_t ply) {
    return kGraphWidth * static_cast<double>(ply) / static_cast<double>(review.moves.size());
  };
  const auto y = [](const Appraisal& appraisal, int side) {
    return kGraphHeight * (1 - appraisal.prospects[side]);
  };
  std::string svg = absl::StrFormat(
      R"(<svg class="graph" viewBox="0 -6 %g %g" role="img" aria-label="Chances, move by move"><path class="frame" d="M0 0h%gv%gH0zM0 %gh%g"/>)",
      kGraphWidth, kGraphHeight + 34, kGraphWidth, kGraphHeight, kGraphHeight * (1 - 1.0 / sides),
      kGraphWidth);
  for (int side = 0; side < (sides == 2 ? 1 : sides); ++side) {
    std::string points = absl::StrFormat("0,%.1f", y(review.moves[0].before, side));
    for (size_t ply = 1; const ReviewedMove& move : review.moves)
      absl::StrAppendFormat(&points, " %.1f,%.1f", x(ply++), y(move.after, side));
    const std::string kind = absl::StrCat(sides > 2 ? "many " : "", "side", side);
    const double left = kGraphWidth * side / sides;
    absl::StrAppendFormat(
        &svg,
        R"(<polyline class="%s" points="%s"/><polyline class="%s" points="%g,%g %g,%g"/><text x="%g" y="%g">Chances of %s</text>)",
        kind, points, kind, left, kGraphHeight + 18, left + 30, kGraphHeight + 18, left + 36,
        kGraphHeight + 23, words.SideName(side));
  }
  for (size_t ply = 1; const ReviewedMove& move : review.moves) {
    if (move.is_error()) {
      absl::StrAppendFormat(
          &svg, R"(<circle class="%s" cx="%.1f" cy="%.1f" r="%d"><title>%s</title></circle>)",
          Name(move.grade), x(ply), y(move.after, sides == 2 ? 0 : move.move.player),
          1 + static_cast<int>(move.grade), Escaped(words.Label(move)));
    }
    ++ply;
  }
  return svg + "</svg>\n";
}

std::string PlayersTable(const Commentary& words, const GameReview& review) {
  std::string html =
      "<table>\n<tr><th>Player</th><th>Accuracy</th><th>Inaccuracies</th><th>Mistakes</"
      "th><th>Blunders</th></tr>\n";
  for (Player player = 0; const PlayerSummary& summary : review.players) {
    absl::StrAppendFormat(
        &html, "<tr><th>%s</th><td>%s</td><td>%d</td><td>%d</td><td>%d</td></tr>\n",
        Escaped(words.NameOf(player++)), AccuracyText(summary), summary.count(Grade::kInaccuracy),
        summary.count(Grade::kMistake), summary.count(Grade::kBlunder));
  }
  return html + "</table>\n";
}

// The turning point and the worst of the other errors, in the order of play.
std::string Diagrams(const Commentary& words, const GameReview& review) {
  std::vector<size_t> plies;
  for (size_t ply = 0; ply < review.moves.size(); ++ply) {
    if (review.moves[ply].is_error()) plies.push_back(ply);
  }
  if (plies.empty()) return "";
  std::ranges::stable_sort(plies, std::greater(), [&](size_t ply) {
    return std::pair(ply == review.turning_point, review.moves[ply].loss);
  });
  plies.resize(std::min(plies.size(), kMostDiagrams));
  std::ranges::sort(plies);
  std::string html =
      "<h3>Turning points</h3>\n<p>The solid line is the move that was played, and the dashed line "
      "a better one.</p>\n<div class=\"diagrams\">\n";
  for (const size_t ply : plies) {
    const ReviewedMove& move = review.moves[ply];
    absl::StrAppendFormat(
        &html, "<figure>%s<figcaption><b class=\"%s\">%s</b> %s Line: %s.</figcaption></figure>\n",
        Diagram(*words.Before(move), move.move, move.better->moves[0]), Name(move.grade),
        Escaped(words.Label(move)), Escaped(words.Criticism(move)),
        Escaped(LineText(words.start(), move.better->moves)));
  }
  return html + "</div>\n";
}

std::string Moves(const Commentary& words, const FiledGame& game, const GameReview& review) {
  std::string html = "<h3>Moves</h3>\n<p class=\"moves\">";
  auto move = review.moves.begin();
  for (const record::Element& element : game.record.body) {
    if (element.kind == record::Element::Kind::kComment)
      absl::StrAppend(&html, "<i>", Escaped(element.text), "</i>\n");
    if (element.kind != record::Element::Kind::kMove) continue;
    if (move->is_error()) {
      absl::StrAppendFormat(&html, "<span class=\"%s\"><b>%s</b></span> (%s)\n", Name(move->grade),
                            Escaped(words.Label(*move)), Escaped(words.Criticism(*move)));
    } else {
      absl::StrAppend(&html, "<span>",
                      Escaped(move->opens_round ? words.Label(*move) : move->move.text),
                      "</span>\n");
    }
    ++move;
  }
  return html + "</p>\n";
}

}  // namespace

std::string HtmlOpening(std::string_view title) {
  return absl::StrCat(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>)",
                      Escaped(title), "</title>\n<style>", kStyle,
                      "</style>\n</head>\n<body>\n<main>\n<h1>", Escaped(title), "</h1>\n");
}

std::string HtmlReport(const FiledGame& game, const GameReview& review) {
  const Commentary words(game, review);
  const std::string heading = absl::StrCat("<section>\n<h2>Game ", game.record.number, ": ",
                                           Escaped(words.Title()), "</h2>\n");
  if (review.moves.empty()) return heading + "<p>It has no moves.</p>\n</section>\n";
  const std::string opening = words.OpeningName();
  return absl::StrCat(heading, "<p>", opening.empty() ? "" : "Opening: " + Escaped(opening) + ". ",
                      words.Result(), " <b>", Escaped(words.TurningPoint()), "</b></p>\n",
                      Graph(words, review), PlayersTable(words, review), Diagrams(words, review),
                      Moves(words, game, review), "</section>\n");
}

}  // namespace crownhead::review
