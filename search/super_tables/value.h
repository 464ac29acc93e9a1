#pragma once

#include <algorithm>
#include <cstdint>

#include "search/score.h"

namespace crownhead::super_tables {

// A position's value to the side to move, in one byte: 0 is a draw, 1 to 126 a win in so many
// plies, and 128 more a loss. Partners may move twice running, so a distance does not tell who
// wins.
using Value = uint8_t;

// A result that is further off is kept without its distance, as one ply more than this.
inline constexpr int kMostPlies = 125;
inline constexpr Value kLoss = 128;

constexpr Score ScoreOf(Value value) {
  if (value == 0) return kDraw;
  const int plies = value % kLoss > kMostPlies ? kUnknownDistance : value % kLoss;
  return value >= kLoss ? LossIn(plies) : WinIn(plies);
}

constexpr Value ValueOf(Score score) {
  if (score == kDraw) return 0;
  return static_cast<Value>((score < 0 ? kLoss : 0) + std::min(PliesToEnd(score), kMostPlies + 1));
}

}  // namespace crownhead::super_tables
