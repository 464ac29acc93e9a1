#pragma once

#include "engine/base/cpu.h"
#include "engine/checkers/game.h"
#include "engine/move_list.h"

namespace crownhead::tablebase {

// Whether the tables leave a position out, as they do when a capture must come on this ply or the
// next. Such values look like noise beside their neighbours', and follow from smaller tables.
// `moves` is scratch space.
template <class Rules>
CROWNHEAD_INLINE bool IsLeftOut(const checkers::Position& position,
                                MoveList<checkers::Move>& moves) {
  using G = checkers::Checkers<Rules>;
  if (G::MustCapture(position)) return true;
  if (!G::IsThreatened(position)) return false;
  G::GenerateMoves(position, moves);
  for (const checkers::Move move : moves) {
    if (!G::MustCapture(position.After(move))) return false;
  }
  return true;
}

}  // namespace crownhead::tablebase
