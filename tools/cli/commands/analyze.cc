#include <chrono>
#include <memory>
#include <optional>
#include <ostream>
#include <utility>

#include "absl/strings/match.h"
#include "engine/errors.h"
#include "nlohmann/json.hpp"
#include "tools/cli/commands/analysis_printer.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/positions.h"
#include "tools/json/json.h"
#include "tools/terminal/interrupt.h"

namespace crownhead::cli {
namespace {

constexpr Flag kLinesFlag = {
    "lines", "N|all", "How many of the best moves to score. Default: 1, or all in tic-tac-toe."};
constexpr Flag kInfiniteFlag = {"infinite", "", "Search until Ctrl-C, or until all is proved."};

constexpr std::chrono::seconds kDefaultTime{3};

absl::StatusOr<SearchRequest> ReadRequest(const Variant& variant, const Arguments& arguments) {
  for (const Flag& limit : {kDepthFlag, kTimeFlag, kNodesFlag}) {
    RETURN_IF_ERROR(arguments.Exclude(kInfiniteFlag, limit));
  }
  SearchRequest request;
  ASSIGN_OR_RETURN(request.limits, ReadLimits(arguments));
  ASSIGN_OR_RETURN(request.features, ReadFeatures(variant, arguments));
  if (request.limits.empty() && !arguments.Has(kInfiniteFlag)) request.limits.time = kDefaultTime;

  if (absl::EqualsIgnoreCase(arguments.Text(kLinesFlag).value_or(""), "all")) {
    request.lines = kAllLines;
  } else if (const auto lines = arguments.Integer(kLinesFlag, 1, kAllLines); lines.ok()) {
    request.lines = lines->value_or(variant.info().solved ? kAllLines : 1);
  } else {
    return arguments.Invalid(kLinesFlag, "a whole number from 1 up, or 'all'");
  }
  return request;
}

absl::Status PrintJson(Analyst& analyst, const GameState& game, const SearchRequest& request,
                       const Console& console) {
  ASSIGN_OR_RETURN(const Analysis analysis, analyst.Analyze(game, request));
  WriteJson(console.out, AnalysisJson(game, analysis));
  return absl::OkStatus();
}

absl::Status RunAnalyze(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  ASSIGN_OR_RETURN(SearchRequest request, ReadRequest(*variant, arguments));
  ASSIGN_OR_RETURN(const AnalystOptions options,
                   ReadAnalystOptions(arguments, {.threads = CoreCount()}));
  ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> analyst, variant->NewAnalyst(options));
  const bool json = arguments.Has(kJsonFlag);
  const auto print = json ? PrintJson : variant->info().solved ? PrintLookUp : PrintSearch;

  bool first = true;
  return ForEachGame(*variant, arguments, console, [&](const GameState& game) {
    if (!std::exchange(first, false)) {
      // An answer must not depend on the positions before it.
      analyst->Forget();
      if (!json) console.out << '\n';
    }
    const terminal::InterruptWatch interrupt;
    request.stop = interrupt.token();
    RETURN_IF_ERROR(print(*analyst, game, request, console));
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
          "result so far. Tic-tac-toe is solved, so its values come at once from a table.\n"
          "Scores are for the player to move: in men, or with four players, the side's share of "
          "the game. 'wins in 23' is proved, and counts plies; "
          "'wins within 23' is proved, though there may be a faster way; 'wins?' is not yet "
          "proved.",
      .flags = {kGameFlag, kAdjacentFlag, kPositionFlag, kMovesFlag, kPositionsFlag, kDepthFlag,
                kTimeFlag, kNodesFlag, kInfiniteFlag, kLinesFlag, kAlgorithmFlag, kWeightsFlag,
                kThreadsFlag, kHashFlag, kCpuFlag, kJsonFlag},
      .examples = {{"--position 'W:WK23,K27:B12,K28'", "Solve a problem"},
                   {"--moves '11-15 23-19' --lines all --time 1s", "Compare every move"},
                   {"--game super --moves 'd3-e4 c6-d7' --algorithm maxn",
                    "Each of four players' shares"},
                   {"--game tictactoe --moves 'b2 b1'", "Every move's value, on the board"},
                   {"--depth 16 --threads 1 --json", "The same answer every time, for a script"}},
      .run = RunAnalyze,
  };
}

}  // namespace crownhead::cli
