#include "engine/checkers/notation.h"

#include "absl/strings/str_cat.h"

namespace crownhead::checkers {

BoardView DescribeBoard(const Position& position) {
  BoardView board{.size = kRows};
  for (int number = 1; number <= kSquares; ++number) {
    SquareView& square = board.squares.emplace_back(
        SquareView{.name = absl::StrCat(number), .column = ColumnOf(number), .row = RowOf(number)});
    const bool is_king = (SquareBit(number) & position.kings()) != 0;
    if ((SquareBit(number) & position.pieces(kBlack)) != 0) {
      square.piece = is_king ? PieceView{kBlack, "king", "B"} : PieceView{kBlack, "man", "b"};
    } else if ((SquareBit(number) & position.pieces(kWhite)) != 0) {
      square.piece = is_king ? PieceView{kWhite, "king", "W"} : PieceView{kWhite, "man", "w"};
    }
  }
  return board;
}

std::string DescribeEnd(const Position& position) {
  return absl::StrCat(kPlayerViews[position.ToMove()].title,
                      position.mover() == 0 ? " has no pieces left" : " cannot move");
}

}  // namespace crownhead::checkers
