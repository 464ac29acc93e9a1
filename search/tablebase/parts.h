// A slice that is too large to solve in memory is cut into parts, each a job and a file of its own.

#pragma once

#include <cstdint>
#include <vector>

#include "search/tablebase/material.h"

namespace crownhead::tablebase {

// No slice of 7 pieces is larger. It is part of the format: another size makes other parts.
inline constexpr uint64_t kMostPlacements = 1'500'000'000;

// In an order in which a man's step never leads to a later one. A slice with no more than
// `most_placements` is its own only part.
std::vector<Part> PartsOf(Material slice, uint64_t most_placements = kMostPlacements);

}  // namespace crownhead::tablebase
