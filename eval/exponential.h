#pragma once

#include <algorithm>

#include "engine/base/cpu.h"

namespace crownhead {

// About e to the power of x, for x <= 0, as (1 + x/256)^256. Unlike the library's exponential it is
// the same on every machine, and so are the searches that depend on it.
CROWNHEAD_INLINE float Exp(float x) {
  float power = 1 + std::max(x, -16.0F) / 256;
  for (int squarings = 0; squarings < 8; ++squarings) power *= power;
  return power;
}

}  // namespace crownhead
