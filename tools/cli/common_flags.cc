#include "tools/cli/common_flags.h"

#include <sched.h>

#include <algorithm>
#include <optional>
#include <random>

#include "engine/cpu.h"
#include "engine/errors.h"

namespace crownhead::cli {

int CoreCount() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof(cores), &cores) != 0) return 1;
  return std::min(CPU_COUNT(&cores), AnalystOptions::kMaxThreads);
}

absl::StatusOr<const Variant*> ReadVariant(const Arguments& arguments,
                                           std::string_view default_game) {
  const absl::StatusOr<const Variant*> variant =
      FindVariant(arguments.Text(kGameFlag).value_or(default_game), arguments.Text(kAdjacentFlag));
  if (!variant.ok()) return UsageError(variant.status().message());
  return *variant;
}

absl::StatusOr<Limits> ReadLimits(const Arguments& arguments) {
  Limits limits;
  ASSIGN_OR_RETURN(limits.depth, arguments.Integer(kDepthFlag, 1, kMaxDepth));
  ASSIGN_OR_RETURN(limits.nodes, arguments.Count(kNodesFlag, 1));
  ASSIGN_OR_RETURN(limits.time, arguments.Duration(kTimeFlag));
  return limits;
}

absl::StatusOr<AnalystOptions> ReadAnalystOptions(const Arguments& arguments,
                                                  AnalystOptions defaults) {
  ASSIGN_OR_RETURN(const auto threads,
                   arguments.Integer(kThreadsFlag, 1, AnalystOptions::kMaxThreads));
  ASSIGN_OR_RETURN(const auto megabytes, arguments.Megabytes(kHashFlag));
  ASSIGN_OR_RETURN(const auto cpu_index, arguments.Choice(kCpuFlag, kCpuLevelNames));
  const CpuLevel cpu = cpu_index ? static_cast<CpuLevel>(*cpu_index) : defaults.cpu;
  RETURN_IF_ERROR(CheckCpuLevel(cpu));
  return AnalystOptions{threads.value_or(defaults.threads),
                        megabytes.value_or(defaults.hash_megabytes), cpu};
}

absl::StatusOr<PlayingStyle> ReadStyle(const Arguments& arguments, int level, bool repeatable) {
  PlayingStyle style = StyleOfLevel(level, repeatable);
  ASSIGN_OR_RETURN(Limits limits, ReadLimits(arguments));
  if (limits.empty()) return style;
  if (style.limits.depth.has_value()) {
    limits.depth = std::min(*style.limits.depth, limits.depth.value_or(kMaxDepth));
  }
  style.limits = limits;
  return style;
}

absl::StatusOr<uint64_t> ReadSeed(const Arguments& arguments) {
  // Short enough to type again.
  constexpr uint64_t kFreshSeeds = 1'000'000;
  ASSIGN_OR_RETURN(const std::optional<uint64_t> seed, arguments.Count(kSeedFlag, 0));
  return seed.has_value() ? *seed : std::random_device()() % kFreshSeeds;
}

}  // namespace crownhead::cli
