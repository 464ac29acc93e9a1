// The ranks that a piece rises through.

#pragma once

#include <array>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/player.h"
#include "engine/super_checkers/board.h"

namespace crownhead::super_checkers {

// A Queen remembers on which side she was crowned, since the other side crowns her again.
enum Rank : uint8_t { kMan, kKing, kQueenLeft, kQueenRight, kSuper };

inline constexpr std::array kRanks = {kMan, kKing, kQueenLeft, kQueenRight, kSuper};

constexpr int ActionsOf(Rank rank) { return rank == kSuper ? 3 : rank >= kQueenLeft ? 2 : 1; }

constexpr bool MayGo(Player owner, Rank rank, Direction direction) {
  return rank != kMan || IsForward(owner, direction);
}

// Where a piece rises a rank.
CROWNHEAD_INLINE constexpr Bitboard CrowningSquares(Player owner, Rank rank) {
  if (rank == kMan) return kKingRows[Opposite(owner)];
  return (rank == kKing || rank == kQueenRight ? kKingRows[LeftOf(owner)] : 0) |
         (rank == kKing || rank == kQueenLeft ? kKingRows[RightOf(owner)] : 0);
}

// The same, with no branch.
inline constexpr auto kCrowningSquares = [] {
  std::array<std::array<Bitboard, kRanks.size()>, kPlayers> squares{};
  for (Player owner = 0; owner < kPlayers; ++owner) {
    for (const Rank rank : kRanks) squares[owner][rank] = CrowningSquares(owner, rank);
  }
  return squares;
}();

// The rank of a piece once it has landed on `square`.
CROWNHEAD_INLINE constexpr Rank RankAfter(Player owner, Rank rank, Square square) {
  if ((SquareBit(square) & CrowningSquares(owner, rank)) == 0) return rank;
  if (rank != kKing) return rank == kMan ? kKing : kSuper;
  return (SquareBit(square) & kKingRows[LeftOf(owner)]) != 0 ? kQueenLeft : kQueenRight;
}

}  // namespace crownhead::super_checkers
