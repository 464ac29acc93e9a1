// Games that use the engine in as many ways as can be, for a sanitizer to watch.

#pragma once

#include <cstdint>

#include "absl/status/status.h"
#include "api/variant.h"

namespace crownhead::soak {

struct Tally {
  uint64_t searches = 0;
  uint64_t stopped = 0;  // From another thread.
};

// Plays a whole game of `variant`, with a random number of threads for each player, and random
// limits, features and stops for each search. Fails at the first thing wrong with an analysis.
absl::Status PlayGame(const Variant& variant, uint64_t seed, Tally& tally);

}  // namespace crownhead::soak
