#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "engine/errors.h"
#include "nlohmann/json.hpp"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/positions.h"
#include "tools/json/json.h"
#include "tools/terminal/board_printer.h"
#include "tools/terminal/interrupt.h"
#include "tools/terminal/wording.h"

namespace crownhead::cli {
namespace {

constexpr Flag kLinesFlag = {"lines", "N|all", "How many of the best moves to score. Default: 1."};
constexpr Flag kInfiniteFlag = {"infinite", "", "Search until Ctrl-C, or until all is proved."};

constexpr std::chrono::seconds kDefaultTime{3};

absl::StatusOr<SearchRequest> ReadRequest(const Arguments& arguments) {
  for (const Flag& limit : {kDepthFlag, kTimeFlag, kNodesFlag}) {
    RETURN_IF_ERROR(arguments.Exclude(kInfiniteFlag, limit));
  }
  SearchRequest request;
  ASSIGN_OR_RETURN(request.limits, ReadLimits(arguments));
  if (request.limits.empty() && !arguments.Has(kInfiniteFlag)) request.limits.time = kDefaultTime;

  if (absl::EqualsIgnoreCase(arguments.Text(kLinesFlag).value_or(""), "all")) {
    request.lines = kAllLines;
  } else if (const auto lines = arguments.Integer(kLinesFlag, 1, kAllLines); lines.ok()) {
    request.lines = lines->value_or(1);
  } else {
    return arguments.Invalid(kLinesFlag, "a whole number from 1 up, or 'all'");
  }
  return request;
}

// Prints the table of a deepening search.
class Table {
 public:
  explicit Table(const Console& console) : console_(console) {
    console_.out << absl::StreamFormat("\n%5s %15s %7s %8s %8s  %s\n", "depth", "score", "nodes",
                                       "speed", "time", "line");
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

  void Print(const Analysis& analysis) {
    const auto nodes = static_cast<double>(analysis.nodes);
    const double seconds = std::max(analysis.time.count(), 1e-6);
    for (const AnalysisLine& line : analysis.lines) {
      const std::string score = terminal::ScoreText(line);
      const std::string columns =
          &line != analysis.lines.data()
              ? absl::StrFormat("%5s %15s %27s", "", score, "")
              : absl::StrFormat("%5d %15s %7s %6s/s %7.2fs  ", analysis.depth, score,
                                terminal::Abbreviated(nodes),
                                terminal::Abbreviated(nodes / seconds), seconds);
      const size_t room = std::max<size_t>(console_.columns, columns.size()) - columns.size();
      console_.out << columns << terminal::MovesText(line.moves, room) << '\n';
    }
    console_.out.flush();
    shown_ = analysis;
  }

  const Console& console_;
  Analysis shown_;
};

void PrintConclusion(const GameState& game, const Analysis& analysis, const Console& console) {
  const AnalysisLine& best = analysis.lines[0];
  console.out << absl::StreamFormat("\nBest move: %s (%s), from %s nodes in %.2f s.\n",
                                    best.moves[0].text, terminal::ScoreText(best),
                                    terminal::WithCommas(analysis.nodes), analysis.time.count());
  if (analysis.proof.has_value()) {
    console.out << terminal::ProofText(game, *analysis.proof) << ", proved by search.\n";
  }
  console.out << "Line: " << terminal::Wrapped(terminal::MovesText(best.moves), console.columns, 6)
              << '\n';
}

absl::Status AnalyzeAsText(Analyst& analyst, const GameState& game, const SearchRequest& request,
                           const Console& console) {
  console.out << terminal::DrawBoard(game, {.colour = console.colour}) << game.PositionText()
              << '\n'
              << terminal::StatusText(game) << ".\n";
  if (game.Result().has_value()) return absl::OkStatus();
  Table table(console);
  ASSIGN_OR_RETURN(
      const Analysis analysis,
      analyst.Analyze(game, request, [&](const Analysis& step) { table.Update(step); }));
  table.Finish(analysis);
  PrintConclusion(game, analysis, console);
  console.out.flush();
  return absl::OkStatus();
}

absl::Status AnalyzeAsJson(Analyst& analyst, const GameState& game, const SearchRequest& request,
                           const Console& console) {
  ASSIGN_OR_RETURN(const Analysis analysis, analyst.Analyze(game, request));
  WriteJson(console.out, AnalysisJson(game, analysis));
  return absl::OkStatus();
}

absl::Status RunAnalyze(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  ASSIGN_OR_RETURN(SearchRequest request, ReadRequest(arguments));
  ASSIGN_OR_RETURN(const AnalystOptions options,
                   ReadAnalystOptions(arguments, {.threads = CoreCount()}));
  ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> analyst, variant->NewAnalyst(options));
  const bool json = arguments.Has(kJsonFlag);

  bool first = true;
  return ForEachGame(*variant, arguments, console, [&](const GameState& game) {
    if (!std::exchange(first, false)) {
      // An answer must not depend on the positions before it.
      analyst->Forget();
      if (!json) console.out << '\n';
    }
    const terminal::InterruptWatch interrupt;
    request.stop = interrupt.token();
    RETURN_IF_ERROR((json ? AnalyzeAsJson : AnalyzeAsText)(*analyst, game, request, console));
    // Under --infinite, Ctrl-C is the way to the next position.
    if (interrupt.interrupted() && arguments.Has(kPositionsFlag) && !arguments.Has(kInfiniteFlag)) {
      return absl::CancelledError("interrupted");
    }
    return absl::OkStatus();
  });
}

}  // namespace

Command AnalyzeCommand() {
  return {
      .name = "analyze",
      .summary = "Find the best moves in a position",
      .description =
          "Searches a position deeper and deeper, and shows the best line at each depth. It stops "
          "at the first limit reached, or after 3 seconds if none is given. Ctrl-C prints the "
          "result so far.\n"
          "Scores are for the player to move, in men. 'wins in 23' is proved, and counts plies; "
          "'wins within 23' is proved, though there may be a faster way; 'wins?' is not yet "
          "proved.",
      .flags = {kGameFlag, kPositionFlag, kMovesFlag, kPositionsFlag, kDepthFlag, kTimeFlag,
                kNodesFlag, kInfiniteFlag, kLinesFlag, kThreadsFlag, kHashFlag, kCpuFlag,
                kJsonFlag},
      .examples = {{"--position 'W:WK23,K27:B12,K28'", "Solve a problem"},
                   {"--moves '11-15 23-19' --lines all --time 1s", "Compare every move"},
                   {"--depth 16 --threads 1 --json", "The same answer every time, for a script"}},
      .run = RunAnalyze,
  };
}

}  // namespace crownhead::cli
