#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/errors.h"
#include "nlohmann/json.hpp"
#include "tools/benchmarks/suite.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/positions.h"
#include "tools/json/json.h"
#include "tools/terminal/wording.h"

namespace crownhead::cli {
namespace {

using terminal::Abbreviated;
using terminal::Counted;
using terminal::WithCommas;

struct Run {
  AnalystOptions options;
  SuiteResult result;
  bool repeatable = false;
  std::optional<Algorithm> algorithm;

  int depth() const { return static_cast<int>(result.to_depth.size()); }
};

struct Scaling {
  double speed = 1;
  double time_to_depth = 1;  // To the deepest depth that both runs reached.
};

Scaling Compare(const Run& run, const Run& one_thread) {
  const int depth = std::min(run.depth(), one_thread.depth());
  if (depth == 0) return {};
  return {run.result.total.speed() / one_thread.result.total.speed(),
          one_thread.result.to_depth[depth - 1].seconds / run.result.to_depth[depth - 1].seconds};
}

Json CostJson(int depth, const Cost& cost) {
  return {{"depth", depth},
          {"nodes", cost.nodes},
          {"seconds", cost.seconds},
          {"nodes_per_second", cost.speed()}};
}

Json RunJson(const Variant& variant, size_t positions, const Run& run, const Run& one_thread) {
  Json json = {
      {"game", variant.info().name},
      {"adjacent", variant.info().adjacent.empty() ? Json() : Json(variant.info().adjacent)},
      {"algorithm", run.algorithm ? Json(Name(*run.algorithm)) : Json()},
      {"positions", positions},
      {"threads", run.options.threads},
      {"hash", run.options.hash_megabytes},
      {"cpu", Name(run.options.cpu)}};
  json.update(CostJson(run.depth(), run.result.total));
  json["signature"] = run.repeatable ? Json(run.result.total.nodes) : Json();
  json["speed_ratio"] = Compare(run, one_thread).speed;
  json["time_to_depth_ratio"] = Compare(run, one_thread).time_to_depth;
  json["depths"] = Json::array();
  for (int depth = 1; depth <= run.depth(); ++depth) {
    Json row = CostJson(depth, run.result.to_depth[depth - 1]);
    const double branching = run.result.BranchingFactor(depth);
    row["branching"] = branching > 0 ? Json(branching) : Json();
    json["depths"].push_back(row);
  }
  return json;
}

void PrintRun(const Variant& variant, size_t positions, const Run& run, const Run& one_thread,
              std::ostream& out) {
  out << absl::StreamFormat("%s: %s, %s, %d MB, %s code\n\n%5s %9s %14s %9s %10s\n",
                            terminal::GameTitle(variant.info()) +
                                (run.algorithm ? absl::StrCat(", ", Name(*run.algorithm)) : ""),
                            Counted(static_cast<int>(positions), "position", "positions"),
                            Counted(run.options.threads, "thread", "threads"),
                            run.options.hash_megabytes, Name(run.options.cpu), "depth", "time",
                            "nodes", "speed", "branching");
  for (int depth = 1; depth <= run.depth(); ++depth) {
    const Cost& cost = run.result.to_depth[depth - 1];
    const double branching = run.result.BranchingFactor(depth);
    out << absl::StreamFormat("%5d %8.3fs %14s %7s/s %10s\n", depth, cost.seconds,
                              WithCommas(cost.nodes), Abbreviated(cost.speed()),
                              branching > 0 ? absl::StrFormat("%.2f", branching) : "-");
  }
  const Cost& total = run.result.total;
  out << absl::StreamFormat("\nTotal: %s nodes in %.3f s, %s a second\n", WithCommas(total.nodes),
                            total.seconds, Abbreviated(total.speed()));
  if (run.repeatable) out << "Signature: " << total.nodes << '\n';
  if (run.options.threads > 1) {
    const Scaling scaling = Compare(run, one_thread);
    out << absl::StreamFormat(
        "Against 1 thread: %.2f times the nodes a second, and %.2f times as "
        "fast to the same depth\n",
        scaling.speed, scaling.time_to_depth);
  }
  out.flush();
}

// 1, 2, 4 and so on, up to and including `most`.
std::vector<int> ThreadCounts(int most) {
  std::vector<int> counts;
  for (int threads = 1; threads < most; threads *= 2) counts.push_back(threads);
  counts.push_back(most);
  return counts;
}

absl::Status RunBench(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  ASSIGN_OR_RETURN(Limits limits, ReadLimits(arguments));
  if (limits.empty()) limits.depth = variant->info().bench_depth;
  ASSIGN_OR_RETURN(const SearchFeatures features, ReadFeatures(*variant, arguments));
  ASSIGN_OR_RETURN(AnalystOptions options, ReadAnalystOptions(arguments, {}));
  const bool own_suite =
      arguments.Has(kPositionFlag) || arguments.Has(kMovesFlag) || arguments.Has(kPositionsFlag);
  ASSIGN_OR_RETURN(const std::vector<std::unique_ptr<GameState>> games,
                   own_suite ? ReadGames(*variant, arguments, console) : BenchGames(*variant));

  std::vector<Run> runs;
  for (const int threads : ThreadCounts(options.threads)) {
    options.threads = threads;
    ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> analyst, variant->NewAnalyst(options));
    Run& run = runs.emplace_back(Run{options, {}, threads == 1 && !limits.time.has_value()});
    if (variant->info().sides > 2) run.algorithm = features.algorithm;
    ASSIGN_OR_RETURN(run.result, RunSuite(*analyst, games, limits, features.algorithm));
    if (arguments.Has(kJsonFlag)) {
      WriteJson(console.out, RunJson(*variant, games.size(), run, runs.front()));
    } else {
      if (runs.size() > 1) console.out << '\n';
      PrintRun(*variant, games.size(), run, runs.front(), console.out);
    }
  }
  return absl::OkStatus();
}

}  // namespace

Command BenchCommand() {
  return {
      .name = "bench",
      .summary = "Measure depth, nodes and speed on a fixed suite",
      .description =
          "Searches a fixed suite of positions, each with an empty table, and adds up the time and "
          "nodes that each depth took. The limits apply to each position.\n"
          "With one thread and no --time, the node count is a signature: it is the same on every "
          "machine, and changes only when the search or the evaluation does.",
      .flags = {kGameFlag, kAdjacentFlag, kDepthFlag, kTimeFlag, kNodesFlag,
                WithHelp(kThreadsFlag,
                         "Run with 1, 2, 4... up to N threads, and compare. Default: 1."),
                kAlgorithmFlag, kEvalFlag, kWeightsFlag, kHashFlag, kCpuFlag,
                WithHelp(kPositionFlag, "Search this position instead of the suite."), kMovesFlag,
                WithHelp(kPositionsFlag, "A suite of your own, one position a line."), kJsonFlag},
      .examples = {{"", "The standard run, with its signature"},
                   {"--threads 2 --time 500ms", "What a second thread gains"}},
      .run = RunBench,
  };
}

}  // namespace crownhead::cli
