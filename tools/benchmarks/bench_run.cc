#include "tools/benchmarks/bench_run.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "api/wording.h"

namespace crownhead {

Comparison Compare(const BenchRun& run, const BenchRun& other) {
  const int depth = std::min(run.depth(), other.depth());
  if (depth == 0) return {};
  const auto ratio = [](double a, double b) { return b > 0 ? a / b : 1; };
  const auto ours = std::span(run.result.to_depth).first(depth);
  const auto theirs = std::span(other.result.to_depth).first(depth);
  return {.speed = ratio(run.result.total.speed(), other.result.total.speed()),
          .depth = depth,
          .time_to_depth = ratio(theirs.back().seconds, ours.back().seconds),
          .same_nodes = std::ranges::equal(ours, theirs, {}, &Cost::nodes, &Cost::nodes)};
}

const BenchRun* FindRun(std::span<const BenchRun> runs, const BenchRun& run, int threads) {
  const BenchRun* found = nullptr;
  for (const BenchRun& other : runs) {
    if (other.threads == threads && other.HasSameTask(run)) found = &other;
  }
  return found;
}

std::string Label(const BenchRun& run) {
  const VariantInfo& info = run.variant->info();
  return absl::StrCat(info.name, info.house_choice.empty() ? "" : ", ", info.house_choice,
                      run.algorithm ? absl::StrCat(", ", Name(*run.algorithm)) : "",
                      run.settings.empty() ? "" : ", ", run.settings, ", ",
                      Counted(run.threads, "thread", "threads"));
}

}  // namespace crownhead
