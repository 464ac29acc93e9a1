// A checkers network in real numbers, with its loss and gradient.

#pragma once

#include <cstdint>

#include "eval/checkers/network.h"
#include "tools/train/checkers/examples.h"
#include "tools/train/fitter.h"

namespace crownhead::checkers {

// Its weights are random.
Network BlankNetwork(uint64_t seed);

// Lowers the squared error of the network's points, and to a lesser degree of its scores.
Network FitNetwork(const Network& start, const Examples& examples,
                   const train::FitOptions& options);

}  // namespace crownhead::checkers
