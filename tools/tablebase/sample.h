#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/variant.h"

namespace crownhead::tablebase {

// Draws positions of `pieces` at random, each as likely as any other, in which the player to move
// wins and has no capture. `analyst` must have the tables.
absl::StatusOr<std::vector<std::string>> SampleWonEndings(const Variant& variant, Analyst& analyst,
                                                          int pieces, int count, uint64_t seed);

}  // namespace crownhead::tablebase
