// How far each piece is from its next crown.

#pragma once

#include <array>
#include <cstdint>

#include "engine/super_checkers/board.h"
#include "engine/super_checkers/piece.h"

namespace crownhead::super_checkers {

inline constexpr int kNoRoad = 0;

// By owner, rank and square: the steps to the next crown on an empty board. kNoRoad for a Super
// Checker, and for a man who can only reach a dead end.
inline constexpr auto kStepsToCrown = [] {
  std::array<std::array<std::array<uint8_t, kBits>, kRanks.size()>, kPlayers> table{};
  for (Player owner = 0; owner < kPlayers; ++owner) {
    for (const Rank rank : kRanks) {
      Bitboard front = CrowningSquares(owner, rank);
      Bitboard reached = front;
      for (uint8_t steps = 1; front != 0; ++steps) {
        Bitboard behind = 0;
        for (const Direction direction : kDirections) {
          if (MayGo(owner, rank, direction)) behind |= Shift(front, Reverse(direction));
        }
        front = behind & kBoard & ~reached;
        reached |= front;
        for (Bitboard rest = front; rest != 0; rest &= rest - 1)
          table[owner][rank][LowestSquare(rest)] = steps;
      }
    }
  }
  return table;
}();

// For each player, the squares on which a man's steps to a crown pass a test.
template <class Predicate>
constexpr std::array<Bitboard, kPlayers> MenWhoseSteps(const Predicate& pass) {
  std::array<Bitboard, kPlayers> squares{};
  for (Player owner = 0; owner < kPlayers; ++owner) {
    squares[owner] =
        SquaresWhere([&](Square square) { return pass(kStepsToCrown[owner][kMan][square]); });
  }
  return squares;
}

}  // namespace crownhead::super_checkers
