// The tuned numbers of the strategy search.

#pragma once

#include "eval/evaluator.h"

namespace crownhead::proof {

// How hard a proof looks, on a logarithmic scale.
using Cost = int;

inline constexpr Cost kProvedCost = 0;
inline constexpr Cost kHopeless = 60'000;

struct Tuning {
  Cost ply, breadth, patience, piece, king, distance;
  Score needed;
  Cost doubt, ease, cap, hint, threat;
};
inline constexpr Tuning kToWin = {2, 8, 24, 24, 8, 2, 80, 160, 24, 150, 1, 0};
inline constexpr Tuning kToHold = {0, 8, 24, 24, 8, 2, -20, 160, 24, 150, 1, 0};

}  // namespace crownhead::proof
