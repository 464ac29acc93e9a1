// One pass of `bench` over its suite.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "api/variant.h"
#include "engine/base/cpu.h"
#include "search/request.h"
#include "tools/benchmarks/suite.h"

namespace crownhead {

struct BenchRun {
  const Variant* variant = nullptr;
  std::optional<Algorithm> algorithm;  // With more than two players.
  int threads = 1;
  size_t hash_megabytes = 0;
  CpuLevel cpu = CpuLevel::kPortable;
  size_t positions = 0;
  // A checksum of the positions, if it is known.
  std::optional<uint32_t> suite;
  // Whether the node count is a signature.
  bool repeatable = false;
  SuiteResult result;
  // How its search differs from the usual one, as in "minimax" or "table=off".
  std::string settings;

  int depth() const { return static_cast<int>(result.to_depth.size()); }

  // Whether the two search the same positions in the same way, apart from the threads.
  bool HasSameTask(const BenchRun& other) const {
    return variant == other.variant && algorithm == other.algorithm && settings == other.settings &&
           positions == other.positions && (!suite || !other.suite || suite == other.suite);
  }
};

// A run against another. Ratios above 1 are in its favour.
struct Comparison {
  double speed = 1;
  int depth = 0;  // The deepest that both reached.
  double time_to_depth = 1;
  // Whether each depth took the same nodes, as it does on one thread unless the search has changed.
  bool same_nodes = false;
};

Comparison Compare(const BenchRun& run, const BenchRun& other);

// The last of `runs` with the same task as `run` and this many threads. Null if there is none.
const BenchRun* FindRun(std::span<const BenchRun> runs, const BenchRun& run, int threads);

// "super, maxn, 2 threads".
std::string Label(const BenchRun& run);

}  // namespace crownhead
