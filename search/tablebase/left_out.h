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

// Whether the tables leave a position out, as they do when a capture must come on this ply or the
// next. Such values look like noise beside their neighbours', and follow from smaller tables.
// `moves` is scratch space.
template <class Rules>
CROWNHEAD_INLINE bool IsLeftOut(const checkers::Position& position,
                                MoveList<checkers::Move>& moves) {
  using G = checkers::Checkers<Rules>;
  if (G::MustCapture(position)) return true;
  if (!G::IsThreatened(position)) return false;
  GenerateEndingMoves<Rules>(position, moves);
  for (const checkers::Move move : moves) {
    if (!G::MustCapture(position.After(move))) return false;
  }
  return true;
}

}  // namespace crownhead::tablebase
