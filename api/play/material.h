#pragma once

#include "api/variant.h"
#include "engine/player.h"
#include "engine/views.h"

namespace crownhead {

// What one side has on the board.
struct Material {
  int pieces = 0;
  int men = 0;
  Score worth = 0;  // In hundredths of a man.
};

// Each needs a game that declares its pieces.
const PieceFacts& FactsOf(const VariantInfo& info, const PieceView& piece);
inline bool IsMan(const VariantInfo& info, const PieceView& piece) {
  return piece.kind == info.piece_kinds[0];
}

// That of a player's side, and of all the others together.
struct Balance {
  Material ours;
  Material theirs;
};

Balance BalanceOf(const VariantInfo& info, const BoardView& board, PlayerSet side);

}  // namespace crownhead
