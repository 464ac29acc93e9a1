// Searches a list of positions, and adds up what each depth cost.

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "search/request.h"

namespace crownhead {

struct Cost {
  uint64_t nodes = 0;
  double seconds = 0;
  // The most of any position: the longest line, and the share of the transposition table in use.
  int selective_depth = 0;
  double hash_fullness = 0;

  double speed() const { return seconds > 0 ? static_cast<double>(nodes) / seconds : 0; }
};

struct SuiteResult {
  // What it took to complete depth 1, 2, ... in all the positions, as far as all of them got.
  std::vector<Cost> to_depth;
  // With one thread and no clock, `total.nodes` is a signature of the search's behaviour.
  Cost total;

  // How many times more nodes each ply takes, averaged over two since odd and even plies differ.
  // Zero for the first two depths.
  double BranchingFactor(int depth) const;
};

absl::StatusOr<std::vector<std::unique_ptr<GameState>>> BenchGames(const Variant& variant);

// Each position is searched, even if it could be looked up, and starts with an empty table.
absl::StatusOr<SuiteResult> RunSuite(Analyst& analyst,
                                     std::span<const std::unique_ptr<GameState>> games,
                                     const Limits& limits,
                                     Algorithm algorithm = SearchFeatures().algorithm);
absl::StatusOr<SuiteResult> RunSuite(Analyst& analyst,
                                     std::span<const std::unique_ptr<GameState>> games,
                                     const Limits& limits, SearchFeatures features);

}  // namespace crownhead
