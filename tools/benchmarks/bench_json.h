#pragma once

#include <iosfwd>
#include <vector>

#include "absl/status/statusor.h"
#include "api/json.h"
#include "tools/benchmarks/bench_run.h"

namespace crownhead {

// `scaling` is against one thread.
Json BenchJson(const BenchRun& run, const Comparison& scaling);
Json ComparisonJson(const Comparison& comparison);

// Reads what BenchJson wrote, also if it has since been indented or made a list.
absl::StatusOr<std::vector<BenchRun>> ReadBenchRuns(std::istream& in);

}  // namespace crownhead
