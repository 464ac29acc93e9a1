#ifndef TOOLS_TRAIN_CHECKERS_FITTER_H_
#define TOOLS_TRAIN_CHECKERS_FITTER_H_

#include <cstdint>
#include <span>

#include "eval/checkers/network.h"
#include "tools/train/checkers/examples.h"
#include "tools/train/trainee.h"

namespace crownhead::checkers {

// Its weights are random.
Network BlankNetwork(uint64_t seed);

// Lowers the squared error of the network's points, and to a lesser degree of its scores, by Adam.
// It shuffles `examples`.
Network Fit(const Network& start, std::span<Example> examples, std::span<const Example> held_out,
            const train::FitOptions& options, const train::FitListener& progress);

}  // namespace crownhead::checkers

#endif  // TOOLS_TRAIN_CHECKERS_FITTER_H_
