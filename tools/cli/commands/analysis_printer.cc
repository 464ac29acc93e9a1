#include "tools/cli/commands/analysis_printer.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <ostream>
#include <string>

#include "absl/strings/str_format.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "tools/terminal/board_printer.h"

namespace crownhead::cli {
namespace {

// Prints the table of a deepening search.
class Table {
 public:
  Table(const VariantInfo& info, const GameState& game, const Console& console)
      : info_(info), game_(game), console_(console) {
    console_.out << absl::StreamFormat("\n%5s %15s%s %7s %8s %8s  %s\n", "depth", "score",
                                       has_chances() ? "  win draw loss" : "", "nodes", "speed",
                                       "time", "line");
  }

  // The first depths of several lines would scroll by unread.
  void Update(const Analysis& analysis) {
    if (analysis.lines.size() == 1 || analysis.time >= kUnreadableBefore) Print(analysis);
  }

  void Finish(const Analysis& analysis) {
    const auto same = [](const AnalysisLine& a, const AnalysisLine& b) {
      return a.score == b.score && a.moves[0].text == b.moves[0].text;
    };
    if (shown_.depth != analysis.depth || !std::ranges::equal(shown_.lines, analysis.lines, same)) {
      Print(analysis);
    }
  }

 private:
  static constexpr std::chrono::milliseconds kUnreadableBefore{100};

  bool has_chances() const { return info_.players == 2; }

  void Print(const Analysis& analysis) {
    const auto nodes = static_cast<double>(analysis.nodes);
    const double seconds = std::max(analysis.time.count(), 1e-6);
    for (const AnalysisLine& line : analysis.lines) {
      std::string score = absl::StrFormat("%15s", ScoreText(game_, line));
      if (has_chances()) {
        const Chances chances = info_.chances.Of(line);
        absl::StrAppendFormat(&score, " %3.0f%% %3.0f%% %3.0f%%", 100 * chances.win,
                              100 * chances.draw, 100 * chances.loss);
      }
      const std::string columns =
          &line != analysis.lines.data()
              ? absl::StrFormat("%5s %s %27s", "", score, "")
              : absl::StrFormat("%5d %s %7s %6s/s %7.2fs  ", analysis.depth, score,
                                Abbreviated(nodes), Abbreviated(nodes / seconds), seconds);
      const size_t room = std::max<size_t>(console_.columns, columns.size()) - columns.size();
      console_.out << columns << LineText(game_, line.moves, room) << '\n';
    }
    console_.out.flush();
    shown_ = analysis;
  }

  const VariantInfo& info_;
  const GameState& game_;
  const Console& console_;
  Analysis shown_;
};

void PrintPosition(const GameState& game, const Analysis& values, const Console& console) {
  console.out << terminal::DrawBoard(game, {.colour = console.colour}, values.lines)
              << game.PositionText() << '\n'
              << StatusText(game) << ".\n";
}

void PrintProof(const GameState& game, const Analysis& analysis, const Console& console) {
  if (!analysis.proof.has_value()) return;
  console.out << Wrapped(ProofText(game, *analysis.proof), console.columns) << '\n';
}

}  // namespace

absl::Status PrintSearch(const VariantInfo& info, Analyst& analyst, const GameState& game,
                         const SearchRequest& request, const Console& console) {
  PrintPosition(game, {}, console);
  if (game.Result().has_value()) return absl::OkStatus();
  Table table(info, game, console);
  ASSIGN_OR_RETURN(
      const Analysis analysis,
      analyst.Analyze(game, request, [&](const Analysis& step) { table.Update(step); }));
  table.Finish(analysis);

  const AnalysisLine& best = analysis.lines[0];
  console.out << absl::StreamFormat("\nBest move: %s (%s), from %s nodes in %.2f s.\n",
                                    best.moves[0].text, ScoreText(game, best),
                                    WithCommas(analysis.nodes), analysis.time.count());
  PrintProof(game, analysis, console);
  if (!best.shares.empty()) console.out << "Shares: " << SharesText(game, best) << ".\n";
  console.out << "Line: " << Wrapped(LineText(game, best.moves), console.columns, 6) << '\n'
              << std::flush;
  return absl::OkStatus();
}

absl::Status PrintLookUp(Analyst& analyst, const GameState& game, const SearchRequest& request,
                         const Console& console) {
  ASSIGN_OR_RETURN(const Analysis analysis, analyst.Analyze(game, request));
  PrintPosition(game, analysis, console);
  if (game.Result().has_value()) return absl::OkStatus();
  console.out << absl::StreamFormat("\n  %-6s %-12s %s\n", "move", "value", "line");
  for (const AnalysisLine& line : analysis.lines) {
    console.out << absl::StreamFormat("  %-6s %-12s %s\n", line.moves[0].text,
                                      ScoreText(game, line), MovesText(line.moves));
  }
  console.out << "\nBest move: " << MoveVerdict(game, analysis.lines[0]) << ".\n";
  PrintProof(game, analysis, console);
  return absl::OkStatus();
}

}  // namespace crownhead::cli
