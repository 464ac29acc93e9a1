// Fits the Super Checkers network to the results of self-play.

#ifndef TOOLS_TRAIN_FITTER_H_
#define TOOLS_TRAIN_FITTER_H_

#include <cstdint>
#include <functional>
#include <span>

#include "eval/super_checkers/network.h"
#include "tools/train/examples.h"

namespace crownhead::train {

struct FitOptions {
  int sides = super_checkers::kPlayers;
  int epochs = 4;
  // How many plies on, on average, a position's target is taken from. The result of a game of
  // several hundred turns says little about its opening, but an untrained network says less.
  double horizon = 60;
  uint64_t seed = 0;
};

// Cross-entropies with the games' results.
struct FitProgress {
  int epoch = 0;  // 0 is before any change.
  double held_out_loss = 0;
  // What calling every position a draw would lose.
  double level_loss = 0;
};

// Knows nothing, and so plays at random.
super_checkers::Network BlankNetwork(uint64_t seed);

// Temporal-difference learning, TD(lambda), by Adam. One game in sixteen is held out.
super_checkers::Network Fit(const super_checkers::Network& start, std::span<const Episode> episodes,
                            const FitOptions& options,
                            const std::function<void(const FitProgress&)>& progress);

}  // namespace crownhead::train

#endif  // TOOLS_TRAIN_FITTER_H_
