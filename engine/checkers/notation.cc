#include "engine/checkers/notation.h"

#include "absl/strings/str_cat.h"
#include "engine/move_entry.h"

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

std::string FormatBoard(const BoardView& board, Player to_move) {
  std::array<Bitboard, 2> pieces{};
  Bitboard kings = 0;
  for (int number = 1; number <= kSquares; ++number) {
    const std::optional<PieceView>& piece = board.squares[number - 1].piece;
    if (!piece.has_value()) continue;
    pieces[piece->owner] |= SquareBit(number);
    if (piece->kind == "king") kings |= SquareBit(number);
  }
  return FormatFen({to_move, pieces[kBlack], pieces[kWhite], kings});
}

std::optional<MoveEntry> Enter(const Position& position, std::span<const Route> routes,
                               std::span<const int> begun) {
  std::vector<MoveView> views;
  for (const Route& route : routes) {
    MoveView& view = views.emplace_back(DescribeMove(position, {&route, 1}, route.move));
    for (size_t leg = 0; leg < view.captured.size(); ++leg) {
      const Bitboard from = SquareBit(view.route[leg] + 1);
      const Bitboard to = SquareBit(view.route[leg + 1] + 1);
      for (const Direction direction : kDirections) {
        const Bitboard victim = Slide(from, direction, kBoard) &
                                Slide(to, Reverse(direction), kBoard) & position.other();
        if (victim != 0) view.captured[leg] = SquareNumber(victim) - 1;
      }
    }
  }
  return EnterAmong(views, begun);
}

std::string_view DescribeCrowning(const Position& position, Move move, bool kings_fly) {
  const Position after = position.After(move);
  if (Count(after.other() & after.kings()) == Count(position.mover() & position.kings())) return "";
  return kings_fly ? "It is crowned king, and now slides and captures any distance, backward too."
                   : "It is crowned king, and now steps and jumps backward too.";
}

std::string DescribeEnd(const Position& position) {
  return absl::StrCat(kPlayerViews[position.ToMove()].title,
                      position.mover() == 0 ? " has no pieces left" : " cannot move");
}

}  // namespace crownhead::checkers
