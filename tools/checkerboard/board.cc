#include "tools/checkerboard/board.h"

#include <cstddef>
#include <string>
#include <vector>

#include "engine/base/errors.h"

namespace crownhead::checkerboard {
namespace {

// By player.
constexpr std::array<int, 2> kColours = {kBlack, kWhite};

// `square` counts from 0, as in a MoveView.
Point PointOf(int square) {
  const int row = square / 4;
  return {2 * (3 - square % 4) + row % 2, row};
}

auto& At(auto& board, int square) { return board[PointOf(square).x][PointOf(square).y]; }

}  // namespace

absl::StatusOr<std::unique_ptr<GameState>> ReadBoard(const Variant& variant, const Board& board,
                                                     int colour) {
  if (colour != kBlack && colour != kWhite) return BadInput("there is no colour ", colour);
  BoardView view = variant.NewGame()->Board();
  for (int index = 0; SquareView& square : view.squares) {
    const int piece = At(board, index++);
    const int owner = piece & (kBlack | kWhite);
    square.piece.reset();
    if (piece == 0) continue;
    if ((owner != kBlack && owner != kWhite) || (piece != owner + kMan && piece != owner + kKing))
      return BadInput("square ", square.name, " holds ", piece, ", which is no piece");
    square.piece = {owner == kBlack ? 0 : 1, piece == owner + kMan ? "man" : "king"};
  }
  std::vector<std::string> warnings;
  return variant.Load(variant.FormatBoard(view, colour == kBlack ? 0 : 1), warnings);
}

Board BoardOf(const GameState& game) {
  Board board{};
  for (int index = 0; const SquareView& square : game.Board().squares) {
    if (const std::optional<PieceView>& piece = square.piece)
      At(board, index) = kColours[piece->owner] + (piece->kind == "king" ? kKing : kMan);
    ++index;
  }
  return board;
}

Move MoveOf(const GameState& game, const MoveView& move) {
  const Board before = BoardOf(game);
  const Board after = BoardOf(*game.After(move));
  Move described = {.jumps = static_cast<int>(move.captured.size()),
                    .new_piece = At(after, move.route.back()),
                    .old_piece = At(before, move.route.front()),
                    .from = PointOf(move.route.front()),
                    .to = PointOf(move.route.back())};
  // In checkers no capture takes more than nine.
  for (size_t i = 0; i < move.route.size(); ++i) described.path[i] = PointOf(move.route[i]);
  for (size_t i = 0; i < move.captured.size(); ++i) {
    described.captured[i] = PointOf(move.captured[i]);
    described.captured_pieces[i] = At(before, move.captured[i]);
  }
  return described;
}

}  // namespace crownhead::checkerboard
