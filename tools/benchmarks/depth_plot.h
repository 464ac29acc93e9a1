#pragma once

#include <span>
#include <string>

#include "tools/benchmarks/bench_run.h"

namespace crownhead {

// An SVG of time against depth, with a curve for each run. That of an earlier run of the same kind
// is dashed, in the same colour.
std::string DepthPlot(std::span<const BenchRun> runs, std::span<const BenchRun> earlier);

}  // namespace crownhead
