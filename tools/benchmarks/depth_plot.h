#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "tools/benchmarks/bench_run.h"

namespace crownhead {

enum class Measure : uint8_t { kTime, kNodes };

// An SVG of time or nodes against depth, with a curve for each run. That of an earlier run of the
// same kind is dashed, in the same colour.
std::string DepthPlot(std::span<const BenchRun> runs, std::span<const BenchRun> earlier,
                      Measure measure = Measure::kTime);

}  // namespace crownhead
