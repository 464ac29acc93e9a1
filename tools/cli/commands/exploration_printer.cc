#include "tools/cli/commands/exploration_printer.h"

#include <algorithm>
#include <filesystem>
#include <ostream>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/explore/reports.h"
#include "api/wording.h"
#include "engine/base/text.h"
#include "tools/terminal/board_printer.h"

namespace crownhead::cli {
namespace {

using explore::Opinion;
using explore::PlayedMove;

// Black's wins, the draws and White's wins, or with more players, all their wins first.
std::vector<std::string> InColumns(std::vector<std::string> wins, std::string draws) {
  wins.insert(wins.size() == 2 ? wins.begin() + 1 : wins.end(), std::move(draws));
  return wins;
}

std::vector<std::string> ResultsOf(const explore::Tally& tally) {
  const auto share = [finished = tally.games - tally.unfinished](int count) {
    return finished == 0 ? "-" : absl::StrFormat("%.0f%%", 100.0 * count / finished);
  };
  std::vector<std::string> wins;
  wins.reserve(tally.wins.size());
  for (const int count : tally.wins) wins.push_back(share(count));
  return InColumns(wins, share(tally.draws));
}

}  // namespace

void PrintExploration(const GameState& position, const explore::Exploration& found,
                      std::span<const PlayedMove> moves, const std::vector<Opinion>& opinions,
                      const terminal::Console& console) {
  const std::string_view opening = found.all.opening();
  console.out << terminal::DrawBoard(position, {.colour = console.colour})
              << position.PositionText() << '\n'
              << StatusText(position) << '.' << (opening.empty() ? "" : " Opening: ") << opening
              << (opening.empty() ? "\n" : ".\n")
              << Wrapped(explore::SummaryOf(found), console.columns) << '\n';
  if (moves.empty()) return;

  const bool has_book =
      std::ranges::any_of(opinions, [](const Opinion& one) { return one.book.has_value(); });
  size_t move_width = 5;
  size_t score_width = 6;
  for (const PlayedMove& played : moves) move_width = std::max(move_width, played.move.text.size());
  for (const Opinion& one : opinions)
    score_width = std::max(score_width, ScoreText(position, one.line, Unit::kMoves).size());
  const auto row = [&](std::string_view move, std::string_view games,
                       const std::vector<std::string>& results, std::string_view score,
                       std::string_view book, std::string_view name) {
    std::string text = absl::StrFormat("%-*s %7s", move_width, move, games);
    for (const std::string& result : results) absl::StrAppendFormat(&text, " %6s", result);
    absl::StrAppendFormat(&text, "  %*s", score_width, score);
    if (has_book) absl::StrAppendFormat(&text, " %6s", book);
    console.out << absl::StripTrailingAsciiWhitespace(absl::StrCat(text, "  ", name)) << '\n';
  };
  const auto is_named = [](const PlayedMove& played) { return !played.tally.opening().empty(); };
  console.out << '\n';
  row("move", "games",
      InColumns(Titles(position, PlayerSet::All(static_cast<int>(position.players().size()))),
                "drawn"),
      "engine", "book", std::ranges::any_of(moves, is_named) ? "opening" : "");
  for (const auto& [move, tally] : moves) {
    const Opinion* const opinion = OpinionOn(opinions, move.text);
    row(move.text, WithCommas(tally.games), ResultsOf(tally),
        opinion != nullptr ? ScoreText(position, opinion->line, Unit::kMoves) : "-",
        opinion != nullptr && opinion->book ? ScoreText(position, {{move}, *opinion->book}) : "-",
        tally.opening());
  }
  console.out << "Scores are for " << position.players()[position.ToMove()].title << ".\n";
}

void PrintVisits(const GameState& position, const explore::Exploration& found, size_t count,
                 std::span<const std::string> files, const terminal::Console& console) {
  const auto visits = std::span(found.visits).first(std::min(count, found.visits.size()));
  if (visits.empty()) return;
  console.out << (visits.size() < found.visits.size() ? "\nThe latest games (--list gives all):\n"
                                                      : "\nThe games:\n");
  for (const explore::Visit& visit : visits) {
    const std::string file = std::filesystem::path(files[visit.game.file]).filename().string();
    console.out << absl::StreamFormat("  %s%5d  %-7s  %s\n",
                                      files.size() > 1 ? WithoutControls(file) + " " : "",
                                      visit.game.number, visit.move.empty() ? "(end)" : visit.move,
                                      explore::CaptionOf(position, visit.game));
  }
}

}  // namespace crownhead::cli
