// A Super Checkers network as it learns, with its loss and gradient.

#pragma once

#include <cstdint>
#include <memory>

#include "eval/super_checkers/board_network.h"
#include "tools/train/fitter.h"
#include "tools/train/super/examples.h"

namespace crownhead::super_checkers {

// Knows nothing, and so plays at random.
std::unique_ptr<BoardNetwork> BlankNetwork(uint64_t seed);

// The losses that it reports are cross-entropies: with the examples' shares, and with their moves.
template <class Rules>
std::unique_ptr<BoardNetwork> FitNetwork(const BoardNetwork& start, const Examples& examples,
                                         const train::FitOptions& options);

}  // namespace crownhead::super_checkers
