// Fits the Super Checkers network to the results of self-play.

#ifndef TOOLS_TRAIN_SUPER_FITTER_H_
#define TOOLS_TRAIN_SUPER_FITTER_H_

#include <cstdint>
#include <span>

#include "eval/super_checkers/network.h"
#include "tools/train/super/examples.h"
#include "tools/train/trainee.h"

namespace crownhead::train {

// Knows nothing, and so plays at random.
super_checkers::Network BlankNetwork(uint64_t seed);

// Temporal-difference learning, TD(lambda), by Adam. One game in sixteen is held out. The losses
// are cross-entropies with the games' results.
super_checkers::Network Fit(const super_checkers::Network& start, std::span<const Episode> episodes,
                            int sides, const FitOptions& options, const FitListener& progress);

}  // namespace crownhead::train

#endif  // TOOLS_TRAIN_SUPER_FITTER_H_
