// A Super Checkers network as it learns, with its loss and gradient.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "eval/super_checkers/network.h"
#include "tools/train/fitter.h"

namespace crownhead::super_checkers {

// A position to learn from.
struct Example {
  std::array<Features, kPlayers> features{};
  PlayerSet players;
  // To the game's next example, or to its end if this is the last.
  int plies = 0;
  bool is_last = false;
  // Those who were in at the end.
  PlayerSet survivors;
};

// Those of a game lie together, in order.
struct Examples {
  std::vector<Example> learned;
  std::vector<Example> held_out;
};

// Knows nothing, and so plays at random.
Network BlankNetwork(uint64_t seed);

// Temporal-difference learning, TD(lambda). The losses that it reports are cross-entropies with the
// games' results.
Network FitNetwork(const Network& start, const Examples& examples, int sides,
                   const train::FitOptions& options);

}  // namespace crownhead::super_checkers
