#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "api/json.h"
#include "api/wording.h"
#include "engine/base/bytes.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "tools/benchmarks/bench_json.h"
#include "tools/benchmarks/bench_run.h"
#include "tools/benchmarks/depth_plot.h"
#include "tools/benchmarks/suite.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/commands/idea_flags.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/positions.h"

namespace crownhead::cli {
namespace {

constexpr Flag kAlgorithmsFlag = {
    kAlgorithmFlag.name, "NAME|all",
    "With four sides: monte-carlo (the default), best-reply, maxn, paranoid, or all in turn.",
    kAlgorithmFlag.choices, kAlgorithmFlag.is_for};
constexpr Flag kCompareFlag = {
    "compare", "FILE",
    "Compare each run with its like among those that --json saved in this file."};
constexpr Flag kLoadFlag = {"load", "FILE",
                            "Search nothing, and take the runs from a file that --json saved."};
constexpr Flag kPlotFlag =
    OutputFlag("plot", "Also draw the cost of each depth as SVG, with a curve for each run.");
constexpr std::array<std::string_view, 2> kMeasures = {"time", "nodes"};
constexpr Flag kPlotByFlag = {"plot-by", "COST", "What to draw: time (the default) or nodes.",
                              OneOf<kMeasures>};
constexpr Flag kRunsFlag = {
    "runs", "LIST",
    "A run for each word: default, minimax, alpha-beta, or switches as in match, such as "
    "table=off,history=off. 'each' is the first three, and each idea off in turn."};

// Some of those searches would take years to reach the usual depth.
constexpr uint64_t kNodesOfEachRun = 2'000'000;

void PrintTable(const BenchRun& run, std::ostream& out) {
  out << absl::StreamFormat("%s: %s, %s, %d MB, %s code\n\n%5s %9s %14s %9s %10s %9s %9s\n",
                            GameTitle(run.variant->info()) +
                                (run.algorithm ? absl::StrCat(", ", Name(*run.algorithm)) : "") +
                                (run.settings.empty() ? "" : ", " + run.settings),
                            Counted(static_cast<int64_t>(run.positions), "position", "positions"),
                            Counted(run.threads, "thread", "threads"), run.hash_megabytes,
                            Name(run.cpu), "depth", "time", "nodes", "speed", "branching",
                            "selective", "hash full");
  for (int depth = 1; depth <= run.depth(); ++depth) {
    const Cost& cost = run.result.to_depth[depth - 1];
    const double branching = run.result.BranchingFactor(depth);
    out << absl::StreamFormat("%5d %8.3fs %14s %7s/s %10s %9s %8.1f%%\n", depth, cost.seconds,
                              WithCommas(cost.nodes), Abbreviated(cost.speed()),
                              branching > 0 ? absl::StrFormat("%.2f", branching) : "-",
                              cost.selective_depth > 0 ? absl::StrCat(cost.selective_depth) : "-",
                              100 * cost.hash_fullness);
  }
  const Cost& total = run.result.total;
  out << absl::StreamFormat("\nTotal: %s nodes in %.3f s, %s a second\n", WithCommas(total.nodes),
                            total.seconds, Abbreviated(total.speed()));
  if (run.repeatable) out << "Signature: " << total.nodes << '\n';
}

void PrintRatios(std::string_view other, const Comparison& comparison, std::ostream& out) {
  out << absl::StreamFormat(
      "Against %s: %.2f times the nodes a second, and %.2f times as fast to the same depth\n",
      other, comparison.speed, comparison.time_to_depth);
}

void PrintAgainstSaved(const BenchRun& run, const BenchRun& saved, std::ostream& out) {
  const Comparison comparison = Compare(run, saved);
  PrintRatios("the saved run", comparison, out);
  if (saved.hash_megabytes != run.hash_megabytes || saved.cpu != run.cpu)
    out << "The saved run had " << saved.hash_megabytes << " MB and " << Name(saved.cpu)
        << " code.\n";
  if (run.threads == 1)
    out << "Up to depth " << comparison.depth << ", the two searched "
        << (comparison.same_nodes ? "the same" : "different") << " nodes.\n";
}

// Shows each run as it ends, and draws them all at the end.
class Reporter {
 public:
  Reporter(const Arguments& arguments, const Console& console, std::vector<BenchRun> saved)
      : arguments_(arguments), console_(console), saved_(std::move(saved)) {}

  // Better said before the searches than after them.
  absl::Status CheckComparable(std::span<const BenchRun> runs) const {
    const auto has_like = [this](const BenchRun& run) {
      return FindRun(saved_, run, run.threads) != nullptr;
    };
    if (saved_.empty() || std::ranges::any_of(runs, has_like)) return absl::OkStatus();
    return BadInput(QuotePath(*arguments_.Text(kCompareFlag)), " has no run of ", Label(runs[0]),
                    " on the same positions; its first is of ", Label(saved_[0]));
  }

  void Add(const BenchRun& run) {
    runs_.push_back(run);
    const BenchRun* const one_thread = FindRun(runs_, run, 1);
    const BenchRun* const saved = FindRun(saved_, run, run.threads);
    const Comparison scaling = one_thread != nullptr ? Compare(run, *one_thread) : Comparison();
    if (saved == nullptr && !saved_.empty())
      console_.Complain("warning: there is no saved run of " + Label(run));
    if (arguments_.Has(kJsonFlag)) {
      Json json = BenchJson(run, scaling);
      if (!saved_.empty())
        json["compared"] = saved != nullptr ? ComparisonJson(Compare(run, *saved)) : Json();
      WriteJson(console_.out, json);
      return;
    }
    if (runs_.size() > 1) console_.out << '\n';
    PrintTable(run, console_.out);
    if (run.threads > 1 && one_thread != nullptr) PrintRatios("1 thread", scaling, console_.out);
    if (saved != nullptr) PrintAgainstSaved(run, *saved, console_.out);
    console_.out.flush();
  }

  std::string Plot(Measure measure) const { return DepthPlot(runs_, saved_, measure); }

 private:
  const Arguments& arguments_;
  const Console& console_;
  const std::vector<BenchRun> saved_;
  std::vector<BenchRun> runs_;
};

// None, if the flag was not given.
absl::StatusOr<std::vector<BenchRun>> ReadRuns(const Arguments& arguments, const Flag& flag,
                                               const Console& console) {
  if (!arguments.Has(flag)) return std::vector<BenchRun>();
  const std::string path(*arguments.Text(flag));
  std::ifstream file;
  if (path != "-") file.open(std::filesystem::path(path), std::ios::binary);
  if (!file) return FileError("open", path);
  absl::StatusOr<std::vector<BenchRun>> runs = ReadBenchRuns(path == "-" ? console.in : file);
  if (file.bad()) return FileError("read", path);
  if (!runs.ok()) return WithContext(runs.status(), QuotePath(path));
  return runs;
}

absl::StatusOr<std::vector<std::optional<Algorithm>>> ReadAlgorithms(const Variant& variant,
                                                                     const Arguments& arguments) {
  using Algorithms = std::vector<std::optional<Algorithm>>;
  if (variant.info().players > 2 &&
      absl::EqualsIgnoreCase(arguments.Text(kAlgorithmsFlag).value_or(""), "all")) {
    // Between two sides, the three depth-first searches are one.
    if (variant.info().sides == 2) return Algorithms{Algorithm::kParanoid, Algorithm::kMonteCarlo};
    Algorithms all;
    for (size_t index = 0; index < kAlgorithmNames.size(); ++index)
      all.emplace_back(static_cast<Algorithm>(index));
    return all;
  }
  ASSIGN_OR_RETURN(const SearchFeatures features, ReadFeatures(variant, arguments));
  if (variant.info().players == 2) return Algorithms(1);
  return Algorithms{variant.info().sides == 2 ? features.two_sided : features.algorithm};
}

struct Experiment {
  std::string settings;
  SearchFeatures features;
};

std::vector<std::string> EachIdea(const VariantInfo& info) {
  std::vector<std::string> words = {"default"};
  for (const IdeaSetting& idea : kIdeaSettings) {
    if (idea.is_in_bench) words.push_back(absl::StrCat(idea.flag.name, "=off"));
  }
  if (info.players == 2) words.insert(words.end(), {"alpha-beta", "minimax"});
  return words;
}

absl::StatusOr<Experiment> ReadExperiment(const VariantInfo& info, const std::string& word) {
  if (word == "default") return Experiment();
  if (HasWord("minimax alpha-beta", word)) {
    if (info.players > 2) return UsageError(word, " is for the two-player games");
    return Experiment{word,
                      {.baseline = word == "minimax" ? Baseline::kMinimax : Baseline::kAlphaBeta}};
  }
  std::vector<Flag> allowed;
  for (const IdeaSetting& idea : kIdeaSettings) {
    if (idea.is_in_bench) allowed.push_back(idea.flag);
  }
  Arguments list;
  list.Set({kRunsFlag, "--runs", word});
  ASSIGN_OR_RETURN(const Arguments settings, list.WithSettings(kRunsFlag, allowed));
  Experiment experiment{word};
  RETURN_IF_ERROR(ReadIdeas(settings, experiment.features));
  return experiment;
}

absl::StatusOr<std::vector<Experiment>> ReadExperiments(const VariantInfo& info,
                                                        const Arguments& arguments) {
  std::vector<Experiment> experiments;
  const std::vector<std::string> words = absl::StrSplit(
      absl::AsciiStrToLower(arguments.Text(kRunsFlag).value_or("default")), ' ', absl::SkipEmpty());
  if (words.empty()) return arguments.Invalid(kRunsFlag, "a list such as 'default minimax'");
  for (const std::string& word : words) {
    for (const std::string& one : word == "each" ? EachIdea(info) : std::vector{word}) {
      ASSIGN_OR_RETURN(experiments.emplace_back(), ReadExperiment(info, one));
    }
  }
  return experiments;
}

// 1, 2, 4 and so on, up to and including `most`.
std::vector<int> ThreadCounts(int most) {
  std::vector<int> counts;
  for (int threads = 1; threads < most; threads *= 2) counts.push_back(threads);
  counts.push_back(most);
  return counts;
}

absl::Status Search(const Arguments& arguments, const Console& console, Reporter& reporter) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  ASSIGN_OR_RETURN(Limits limits, ReadLimits(arguments));
  if (limits.empty() && arguments.Has(kRunsFlag)) limits.nodes = kNodesOfEachRun;
  if (limits.empty()) limits.depth = variant->info().bench_depth;
  ASSIGN_OR_RETURN(const auto experiments, ReadExperiments(variant->info(), arguments));
  ASSIGN_OR_RETURN(const auto algorithms, ReadAlgorithms(*variant, arguments));
  ASSIGN_OR_RETURN(EngineOptions options, ReadEngineOptions(arguments, {}));
  options.claims_memory = true;
  const bool own_suite =
      arguments.Has(kPositionFlag) || arguments.Has(kMovesFlag) || arguments.Has(kPositionsFlag);
  ASSIGN_OR_RETURN(const std::vector<std::unique_ptr<GameState>> games,
                   own_suite ? ReadGames(*variant, arguments, console) : BenchGames(*variant));

  std::string positions;
  for (const std::unique_ptr<GameState>& game : games)
    absl::StrAppend(&positions, game->PositionText(), "\n");
  std::vector<BenchRun> runs;
  for (const std::optional<Algorithm> algorithm : algorithms) {
    for (const Experiment& experiment : experiments) {
      for (const int threads : ThreadCounts(options.threads)) {
        runs.push_back({variant,
                        algorithm,
                        threads,
                        options.hash_megabytes,
                        options.cpu,
                        games.size(),
                        Checksum(positions),
                        threads == 1 && !limits.time.has_value(),
                        {},
                        experiment.settings});
      }
    }
  }
  RETURN_IF_ERROR(reporter.CheckComparable(runs));
  arguments.WarnOfIdleFlags(console);
  for (BenchRun& run : runs) {
    options.threads = run.threads;
    ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> analyst, variant->CreateAnalyst(options));
    SearchFeatures features =
        std::ranges::find(experiments, run.settings, &Experiment::settings)->features;
    if (run.algorithm.has_value()) features.UseThroughout(*run.algorithm);
    ASSIGN_OR_RETURN(run.result, RunSuite(*analyst, games, limits, features));
    reporter.Add(run);
  }
  return absl::OkStatus();
}

absl::Status Load(const Arguments& arguments, const Console& console, Reporter& reporter) {
  for (const Flag& flag : BenchCommand().flags) {
    if (!HasWord("load compare plot plot-by json", flag.name))
      RETURN_IF_ERROR(arguments.Exclude(kLoadFlag, flag));
  }
  ASSIGN_OR_RETURN(const std::vector<BenchRun> runs, ReadRuns(arguments, kLoadFlag, console));
  RETURN_IF_ERROR(reporter.CheckComparable(runs));
  for (const BenchRun& run : runs) reporter.Add(run);
  return absl::OkStatus();
}

absl::Status RunBench(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(std::vector<BenchRun> saved, ReadRuns(arguments, kCompareFlag, console));
  Reporter reporter(arguments, console, std::move(saved));
  ASSIGN_OR_RETURN(const std::optional<int> measure, arguments.Choice(kPlotByFlag, kMeasures));
  if (!arguments.Has(kPlotFlag)) arguments.Ignore({kPlotByFlag}, "without --plot");
  // Opened first, so that no work is done for a file that cannot be written.
  std::optional<Draft> plot;
  if (arguments.Has(kPlotFlag))
    RETURN_IF_ERROR(plot.emplace(*arguments.Text(kPlotFlag)).Append(""));
  RETURN_IF_ERROR((arguments.Has(kLoadFlag) ? Load : Search)(arguments, console, reporter));
  return plot.has_value() ? plot->Commit(reporter.Plot(static_cast<Measure>(measure.value_or(0))))
                          : absl::OkStatus();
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
      .flags = WithGameFlags(
          {kDepthFlag, kTimeFlag, kNodesFlag,
           WithHelp(kThreadsFlag, "Run with 1, 2, 4... up to N threads, and compare. Default: 1."),
           kRunsFlag, kAlgorithmsFlag, kEvalFlag, kWeightsFlag, kHashFlag, kCpuFlag,
           WithHelp(kPositionFlag, "Search this position instead of the suite."), kMovesFlag,
           WithHelp(kPositionsFlag, "A suite of your own: one position a line, or a PDN file."),
           kEncodingFlag, kCompareFlag, kLoadFlag, kPlotFlag, kPlotByFlag, kJsonFlag}),
      .examples = {{"", "The standard run, with its signature"},
                   {"--threads 2 --time 500ms", "What a second thread gains"},
                   {"--game super --algorithm all --time 200ms --plot depth.svg",
                    "A curve for each algorithm"},
                   {"--runs each --nodes 100k --plot ideas.svg --plot-by nodes",
                    "What each idea of the search saves"},
                   {"--compare before.json", "This build against what another saved with --json"},
                   {"--load after.json --compare before.json", "One saved file against another"}},
      .run = RunBench,
  };
}

}  // namespace crownhead::cli
