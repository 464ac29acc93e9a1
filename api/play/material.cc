#include "api/play/material.h"

#include <algorithm>

namespace crownhead {

const PieceFacts& FactsOf(const VariantInfo& info, const PieceView& piece) {
  return info.pieces[std::ranges::find(info.piece_kinds, piece.kind) - info.piece_kinds.begin()];
}

Balance BalanceOf(const VariantInfo& info, const BoardView& board, PlayerSet side) {
  Balance balance;
  for (const SquareView& square : board.squares) {
    if (!square.piece.has_value()) continue;
    Material& material = side.contains(square.piece->owner) ? balance.ours : balance.theirs;
    ++material.pieces;
    material.men += IsMan(info, *square.piece) ? 1 : 0;
    material.worth += FactsOf(info, *square.piece).worth;
  }
  return balance;
}

}  // namespace crownhead
