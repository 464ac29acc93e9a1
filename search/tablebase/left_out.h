#pragma once

#include "engine/base/cpu.h"
#include "engine/checkers/game.h"
#include "engine/move_list.h"

namespace crownhead::tablebase {

// The generator is inlined only for the games that are worth the bytes.
template <class Rules>
CROWNHEAD_INLINE void GenerateEndingMoves(const checkers::Position& position,
                                          MoveList<checkers::Move>& moves) {
  using G = checkers::Checkers<Rules>;
  checkers::kIsLean<Rules> ? ListMoves<G>(position, moves) : G::GenerateMoves(position, moves);
}

// Whether a threatened player has a move after which the opponent need not capture. With short
// jumps, it must take the victim of any one of them away, or block that jump.
template <class Rules>
CROWNHEAD_INLINE bool CanParry(const checkers::Position& position,
                               MoveList<checkers::Move>& moves) {
  using G = checkers::Checkers<Rules>;
  if constexpr (Rules::kFlyingKings || !checkers::kHasPlainCaptures<Rules>) {
    GenerateEndingMoves<Rules>(position, moves);
    for (const checkers::Move move : moves) {
      if (!G::MustCapture(position.After(move))) return true;
    }
    return false;
  }
  const auto [left, right] = checkers::Forward(position.ToMove());
  const checkers::Bitboard empty = position.empty();
  const checkers::Bitboard kings = position.other() & position.kings();
  checkers::Bitboard victim = 0;
  checkers::Bitboard landing = 0;
#pragma GCC unroll 4
  for (const checkers::Direction way : {left, right, Reverse(left), Reverse(right)}) {
    const checkers::Bitboard jumpers = way == left || way == right ? kings : position.other();
    const checkers::Bitboard to = Shift(Shift(jumpers, way) & position.mover(), way) & empty;
    landing = to != 0 ? checkers::Lowest(to) : landing;
    victim = to != 0 ? Shift(landing, Reverse(way)) : victim;
  }
#pragma GCC unroll 4
  for (const checkers::Direction way : {left, right, Reverse(left), Reverse(right)}) {
    const checkers::Bitboard steppers =
        position.mover() & (way == left || way == right ? checkers::kBoard : position.kings());
    for (checkers::Bitboard to = Shift(steppers, way) & empty & (landing | Shift(victim, way));
         to != 0; to &= to - 1) {
      const checkers::Bitboard end = checkers::Lowest(to);
      if (!G::MustCapture(position.After({end | Shift(end, Reverse(way))}))) return true;
    }
  }
  return false;
}

// Whether the tables leave a position out, as they do when a capture must come on this ply or the
// next. Such values look like noise beside their neighbours', and follow from smaller tables.
// `moves` is scratch space.
template <class Rules>
CROWNHEAD_INLINE bool IsLeftOut(const checkers::Position& position,
                                MoveList<checkers::Move>& moves) {
  using G = checkers::Checkers<Rules>;
  return G::MustCapture(position) ||
         (G::IsThreatened(position) && !CanParry<Rules>(position, moves));
}

}  // namespace crownhead::tablebase
