#pragma once

#include <algorithm>
#include <cstdint>

#include "search/score.h"

namespace crownhead::tablebase {

// What a table tells about each position.
enum class Detail : uint8_t { kOutcome, kDistance };

// A position's value to the player to move, in one byte: 0 is a draw, and anything else is one more
// than the plies to the end, so losses are odd and wins even. Where only outcomes are kept, every
// loss is kLost and every win kWon.
using Value = uint8_t;

inline constexpr Value kDrawn = 0;
inline constexpr Value kLost = 1;
inline constexpr Value kWon = 2;
// Stands for a position that no table stores.
inline constexpr Value kLeftOut = 255;

constexpr bool IsLoss(Value value) { return (value & 1) != 0; }
constexpr bool IsWin(Value value) { return value != kDrawn && !IsLoss(value); }
constexpr int PliesOf(Value value) { return value - 1; }

constexpr Value WithoutDistance(Value value) {
  return value == kDrawn ? kDrawn : IsLoss(value) ? kLost : kWon;
}

// The worth of a move to a position of this value.
constexpr Value Before(Value value, Detail detail) {
  if (value == kDrawn) return kDrawn;
  return static_cast<Value>(detail == Detail::kDistance ? value + 1 : kLost + kWon - value);
}

// The faster win, or the slower loss.
constexpr Value Better(Value a, Value b) {
  const auto merit = [](Value value) {
    return IsLoss(value) ? value - 256 : static_cast<Value>(-value);
  };
  return merit(a) >= merit(b) ? a : b;
}

constexpr Score ScoreOf(Value value, Detail detail) {
  if (value == kDrawn) return kDraw;
  const int plies = detail == Detail::kDistance ? PliesOf(value) : kUnknownDistance;
  return IsLoss(value) ? LossIn(plies) : WinIn(plies);
}

// The values of many positions, added up.
struct Tally {
  uint64_t wins = 0;
  uint64_t draws = 0;
  uint64_t losses = 0;
  uint64_t longest_win = 0;  // In plies. 0 where only outcomes are kept.

  constexpr uint64_t positions() const { return wins + draws + losses; }

  constexpr void Add(Value value, Detail detail) {
    wins += IsWin(value);
    draws += value == kDrawn;
    losses += IsLoss(value);
    if (detail == Detail::kDistance && IsWin(value)) {
      longest_win = std::max<uint64_t>(longest_win, PliesOf(value));
    }
  }

  constexpr void Add(const Tally& more) {
    wins += more.wins;
    draws += more.draws;
    losses += more.losses;
    longest_win = std::max(longest_win, more.longest_win);
  }

  friend constexpr bool operator==(const Tally&, const Tally&) = default;
};

}  // namespace crownhead::tablebase
