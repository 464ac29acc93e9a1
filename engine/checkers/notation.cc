#include "engine/checkers/notation.h"

#include "absl/strings/str_cat.h"
#include "engine/move_entry.h"

namespace crownhead::checkers {

BoardView DescribeBoard(const Position& position, Style style) {
  BoardView board{.size = kRows};
  for (int index = 0; index < kSquares; ++index) {
    const Square square = style.SquareAt(index);
    SquareView& view = board.squares.emplace_back(SquareView{
        .name = style.Name(square), .column = style.Column(square), .row = style.Row(square)});
    if ((SquareBit(square) & position.empty()) != 0) continue;
    const Player owner = (SquareBit(square) & position.pieces(kBlack)) != 0 ? kBlack : kWhite;
    const bool is_white = owner == style.white();
    view.piece = (SquareBit(square) & position.kings()) != 0
                     ? PieceView{owner, "king", is_white ? "W" : "B"}
                     : PieceView{owner, "man", is_white ? "w" : "b"};
  }
  return board;
}

std::string FormatBoard(const BoardView& board, Player to_move, Style style) {
  std::array<Bitboard, 2> pieces{};
  Bitboard kings = 0;
  for (int number = 1; number <= kSquares; ++number) {
    const std::optional<PieceView>& piece = board.squares[style.IndexOf(number)].piece;
    if (!piece.has_value()) continue;
    pieces[piece->owner] |= SquareBit(number);
    if (piece->kind == "king") kings |= SquareBit(number);
  }
  return FormatFen({to_move, pieces[kBlack], pieces[kWhite], kings}, style);
}

std::optional<MoveEntry> Enter(const Position& position, std::span<const Route> routes,
                               std::span<const int> begun, Style style) {
  std::vector<MoveView> views;
  for (const Route& route : routes) {
    MoveView& view = views.emplace_back(DescribeMove(position, {&route, 1}, route.move, style));
    for (size_t leg = 0; leg < view.captured.size(); ++leg) {
      const Bitboard from = SquareBit(style.SquareAt(view.route[leg]));
      const Bitboard to = SquareBit(style.SquareAt(view.route[leg + 1]));
      for (const Direction direction : kDirections) {
        const Bitboard victim = Slide(from, direction, kBoard) &
                                Slide(to, Reverse(direction), kBoard) & position.other();
        if (victim != 0) view.captured[leg] = style.IndexOf(LowestSquare(victim));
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

std::string DescribeEnd(const Position& position, Style style) {
  return absl::StrCat(style.players()[position.ToMove()].title,
                      position.mover() == 0 ? " has no pieces left" : " cannot move");
}

}  // namespace crownhead::checkers
