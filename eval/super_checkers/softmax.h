#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/base/cpu.h"
#include "eval/evaluator.h"
#include "eval/exponential.h"

namespace crownhead::super_checkers {

template <class G>
using Strengths = std::array<float, G::kSides>;

// Each side that is present gets at least 1.
template <class G>
CROWNHEAD_INLINE Shares<G> Softmax(const Strengths<G>& strengths, const Strengths<G>& present) {
  int leader = -1;
  for (int side = 0; side < G::kSides; ++side) {
    if (present[side] != 0 && (leader < 0 || strengths[side] > strengths[leader])) leader = side;
  }
  Strengths<G> weights;
  float total = 0;
  for (int side = 0; side < G::kSides; ++side) {
    total += weights[side] =
        present[side] * Exp(std::min(strengths[side] - strengths[leader], 0.0F));
  }
  Shares<G> shares;
  int left = kWholeShare;
  for (int side = 0; side < G::kSides; ++side) {
    shares[side] = static_cast<int16_t>(present[side] +
                                        weights[side] * ((kWholeShare - 2 * G::kSides) / total));
    left -= shares[side];
  }
  shares[leader] = static_cast<int16_t>(shares[leader] + left);
  return shares;
}

}  // namespace crownhead::super_checkers
