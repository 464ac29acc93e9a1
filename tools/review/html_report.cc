#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "api/review/commentary.h"
#include "api/wording.h"
#include "tools/markup.h"
#include "tools/resources/resources.h"
#include "tools/review/diagram.h"
#include "tools/review/reports.h"

namespace crownhead::review {
namespace {

constexpr size_t kMostDiagrams = 6;
constexpr double kGraphWidth = 800;
constexpr double kGraphHeight = 180;

Markup Graph(const Commentary& words, const GameReview& review) {
  const int sides = words.start().sides();
  const auto x = [&](size_t ply) {
    return kGraphWidth * static_cast<double>(ply) / static_cast<double>(review.moves.size());
  };
  const auto y = [](const Appraisal& appraisal, int side) {
    return kGraphHeight * (1 - appraisal.prospects[side]);
  };
  const std::string frame = absl::StrFormat("M0 0h%1$gv%2$gH0zM0 %3$gh%1$g", kGraphWidth,
                                            kGraphHeight, kGraphHeight * (1 - 1.0 / sides));
  Markup svg = Tag("svg",
                   {{"class", "graph"},
                    {"viewBox", absl::StrCat("0 -6 ", kGraphWidth, " ", kGraphHeight + 34)},
                    {"role", "img"},
                    {"aria-label", "Chances, move by move"}},
                   {Tag("path", {{"class", "frame"}, {"d", frame}})});
  for (int side = 0; side < (sides == 2 ? 1 : sides); ++side) {
    std::string points = absl::StrFormat("0,%.1f", y(review.moves[0].before, side));
    for (size_t ply = 1; const ReviewedMove& move : review.moves)
      absl::StrAppendFormat(&points, " %.1f,%.1f", x(ply++), y(move.after, side));
    const std::string kind = absl::StrCat(sides > 2 ? "many " : "", "side", side);
    const std::string legend =
        absl::StrFormat("translate(%g %g)", kGraphWidth * side / sides, kGraphHeight + 18);
    svg.Add(Tag("polyline", {{"class", kind}, {"points", points}}));
    svg.Add(Tag("g", {{"transform", legend}},
                {Tag("polyline", {{"class", kind}, {"points", "0,0 30,0"}}),
                 TextTag("text", {{"x", 36}, {"y", 5}}, "Chances of ", words.SideName(side))}));
  }
  for (size_t ply = 0; const ReviewedMove& move : review.moves) {
    ++ply;
    if (!move.is_error()) continue;
    svg.Add(Tag("circle",
                {{"class", Name(move.grade)},
                 {"cx", x(ply)},
                 {"cy", y(move.after, sides == 2 ? 0 : move.move.player)},
                 {"r", 1 + static_cast<int>(move.grade)}},
                {TextTag("title", {}, words.Label(move))}));
  }
  return svg;
}

Markup PlayersTable(const Commentary& words, const GameReview& review) {
  Markup table = Tag("table", {}, {Tag("tr")});
  for (const char* heading : {"Player", "Accuracy", "Inaccuracies", "Mistakes", "Blunders"})
    table.children[0].Add(TextTag("th", {}, heading));
  for (Player player = 0; const PlayerSummary& summary : review.players) {
    table.Add(
        Tag("tr", {},
            {TextTag("th", {}, words.NameOf(player++)), TextTag("td", {}, AccuracyText(summary))}));
    for (const Grade grade : {Grade::kInaccuracy, Grade::kMistake, Grade::kBlunder})
      table.children.back().Add(TextTag("td", {}, summary.count(grade)));
  }
  return table;
}

// The turning point and the worst of the other errors, in the order of play.
void AddDiagrams(const Commentary& words, const GameReview& review, Markup& section) {
  std::vector<size_t> plies;
  for (size_t ply = 0; ply < review.moves.size(); ++ply) {
    if (review.moves[ply].is_error()) plies.push_back(ply);
  }
  if (plies.empty()) return;
  std::ranges::stable_sort(plies, std::greater(), [&](size_t ply) {
    return std::pair(ply == review.turning_point, review.moves[ply].loss);
  });
  plies.resize(std::min(plies.size(), kMostDiagrams));
  std::ranges::sort(plies);
  section.Add(TextTag("h3", {}, "Turning points"));
  section.Add(TextTag(
      "p", {}, "The solid line is the move that was played, and the dashed line a better one."));
  section.Add(Tag("div", {{"class", "diagrams"}}));
  for (const size_t ply : plies) {
    const ReviewedMove& move = review.moves[ply];
    const Markup caption = Tag("figcaption", {},
                               {TextTag("b", {{"class", Name(move.grade)}}, words.Label(move)),
                                Text(" ", words.Criticism(move),
                                     " Line: ", LineText(words.start(), move.better->moves), ".")});
    section.children.back().Add(Tag(
        "figure", {}, {Diagram(*words.Before(move), move.move, move.better->moves[0]), caption}));
  }
}

Markup Moves(const Commentary& words, const FiledGame& game, const GameReview& review) {
  Markup moves = Tag("p", {{"class", "moves"}});
  auto move = review.moves.begin();
  for (const record::Element& element : game.record.body) {
    if (element.kind == record::Element::Kind::kComment)
      moves.Add(TextTag("i", {}, element.text, "\n"));
    if (element.kind != record::Element::Kind::kMove) continue;
    moves.Add(move->is_error()
                  ? TextTag("b", {{"class", Name(move->grade)}}, words.Label(*move))
                  : TextTag("span", {}, move->opens_round ? words.Label(*move) : move->move.text));
    moves.Add(move->is_error() ? Text(" (", words.Criticism(*move), ")\n") : Text("\n"));
    ++move;
  }
  return moves;
}

}  // namespace

std::string HtmlOpening(std::string_view title) {
  const Markup head =
      Tag("head", {},
          {Tag("meta", {{"charset", "utf-8"}}),
           Tag("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}),
           Tag("meta", {{"http-equiv", "Content-Security-Policy"},
                        {"content", "default-src 'none'; style-src 'unsafe-inline'"}}),
           TextTag("title", {}, title), TextTag("style", {}, Resource("review.css"))});
  // These three stay open, so that each game can be written as soon as it is done.
  return absl::StrCat("<!doctype html>\n<html lang=\"en\">\n", head.Format(), "<body>\n<main>\n",
                      TextTag("h1", {}, title).Format());
}

std::string HtmlReport(const FiledGame& game, const GameReview& review) {
  const Commentary words(game, review);
  const Markup heading = TextTag("h2", {}, "Game ", game.record.number, ": ", words.Title());
  if (review.moves.empty())
    return Tag("section", {}, {heading, TextTag("p", {}, "It has no moves.")}).Format();
  const std::string opening = words.OpeningName();
  const Markup summary = Tag("p", {},
                             {Text(opening.empty() ? "" : "Opening: " + opening + ". ",
                                   words.Result(), " ", words.ResultConflict(), " "),
                              TextTag("b", {}, words.TurningPoint())});
  Markup section =
      Tag("section", {}, {heading, summary, Graph(words, review), PlayersTable(words, review)});
  AddDiagrams(words, review, section);
  section.Add(TextTag("h3", {}, "Moves"));
  section.Add(Moves(words, game, review));
  return section.Format();
}

std::string HtmlReport(const Habits& habits) {
  Markup table = Tag("table", {}, {Tag("tr")});
  for (const char* heading : {"", "Accuracy", "Moves", "Errors"})
    table.children[0].Add(TextTag("th", {}, heading));
  for (const Habits::Part& part : habits.Parts()) {
    table.Add(Tag("tr", {},
                  {TextTag("th", {}, part.name), TextTag("td", {}, AccuracyText({part.accuracy()})),
                   TextTag("td", {}, part.moves), TextTag("td", {}, part.errors)}));
  }
  Markup worst = Tag("ol");
  for (const Habits::Error& error : habits.worst())
    worst.Add(TextTag("li", {}, "Game ", error.game, ", ", error.text));
  return Tag("section", {},
             {TextTag("h2", {}, "Where ", habits.name(), " goes wrong"),
              TextTag("p", {}, absl::StrJoin(habits.Findings(), " ")), table, worst})
      .Format();
}

}  // namespace crownhead::review
