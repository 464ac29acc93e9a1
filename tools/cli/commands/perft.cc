#include <cstdint>
#include <optional>
#include <ostream>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "api/json.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/positions.h"

namespace crownhead::cli {
namespace {

constexpr Flag kDivideFlag = {"divide", "", "Also give the count below each move."};
constexpr Flag kRoutesFlag = {
    "routes", "",
    "Count capture routes that leave the same board separately, as OEIS A133046 does.", nullptr,
    [](const VariantInfo& info) { return info.counts_routes; }};

struct Count {
  uint64_t leaves = 0;
  double seconds = 0;
  std::optional<std::vector<PerftBranch>> branches;
};

Count CountLeaves(const GameState& game, const PerftOptions& options, bool divide) {
  const absl::Time start = absl::Now();
  Count count;
  if (divide && options.depth > 0) {
    count.branches = game.DividePerft(options);
    for (const PerftBranch& branch : *count.branches) count.leaves += branch.leaves;
  } else {
    count.leaves = game.Perft(options);
  }
  count.seconds = absl::ToDoubleSeconds(absl::Now() - start);
  return count;
}

Json CountJson(const GameState& game, int depth, const Count& count) {
  Json json = {{"depth", depth},
               {"nodes", count.leaves},
               {"seconds", count.seconds},
               {"position", game.PositionText()}};
  if (!count.branches.has_value()) return json;
  json["moves"] = Json::array();
  for (const PerftBranch& branch : *count.branches) {
    json["moves"].push_back({{"move", branch.move}, {"nodes", branch.leaves}});
  }
  return json;
}

void PrintCount(int depth, const Count& count, std::ostream& out) {
  for (const PerftBranch& branch : count.branches.value_or(std::vector<PerftBranch>())) {
    out << absl::StreamFormat("  %-10s %d\n", branch.move, branch.leaves);
  }
  const double speed = count.seconds > 0 ? static_cast<double>(count.leaves) / count.seconds : 0;
  out << absl::StreamFormat("Depth %d: %d %s in %.3f s (%s a second)\n", depth, count.leaves,
                            count.leaves == 1 ? "leaf" : "leaves", count.seconds,
                            Abbreviated(speed));
}

absl::Status RunPerft(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  ASSIGN_OR_RETURN(const std::optional<int> depth, arguments.Integer(kDepthFlag, 0, kMaxDepth));
  if (!depth.has_value()) return UsageError("perft needs a depth, such as --depth 10");
  ASSIGN_OR_RETURN(const EngineOptions machine,
                   ReadEngineOptions(arguments, {.threads = CoreCount()}));
  if (depth == 0) arguments.Ignore({kDivideFlag}, "at depth 0");
  const PerftOptions options = {*depth, machine.threads, arguments.Has(kRoutesFlag), machine.cpu};
  return ForEachGame(*variant, arguments, console, [&](const GameState& game) {
    arguments.WarnOfIdleFlags(console);
    const Count count = CountLeaves(game, options, arguments.Has(kDivideFlag));
    if (arguments.Has(kJsonFlag)) {
      WriteJson(console.out, CountJson(game, *depth, count));
    } else {
      PrintCount(*depth, count, console.out);
    }
    return absl::OkStatus();
  });
}

}  // namespace

Command PerftCommand() {
  return {
      .name = "perft",
      .summary = "Count the leaves of the game tree",
      .description =
          "Counts every sequence of legal moves of a given length, to check a move generator or "
          "to time one. Draw rules are ignored, and nothing is cached.",
      .flags = WithGameFlags({WithHelp(kDepthFlag, "The number of plies. Required."), kDivideFlag,
                              kRoutesFlag, kPositionFlag, kMovesFlag, kPositionsFlag, kEncodingFlag,
                              kThreadsFlag, kCpuFlag, kJsonFlag}),
      .examples = {{"--depth 12 --threads 1", "Time the move generator"},
                   {"--depth 5 --divide --moves 11-15", "Find where two generators disagree"}},
      .run = RunPerft,
  };
}

}  // namespace crownhead::cli
