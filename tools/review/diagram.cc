#include "tools/review/diagram.h"

#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace crownhead::review {
namespace {

struct Point {
  double x;
  double y;
};

Point CentreOf(const SquareView& square) { return {square.column + 0.5, square.row + 0.5}; }

std::string Text(Point at, std::string_view kind, std::string_view text) {
  return absl::StrFormat(R"(<text class="%s" x="%g" y="%g">%s</text>)", kind, at.x, at.y, text);
}

std::string Piece(const GameState& game, const SquareView& square) {
  const PieceView& piece = *square.piece;
  const Point at = CentreOf(square);
  if (piece.kind == "mark") return Text(at, "mark", piece.symbol);
  const std::string_view owner = game.players()[piece.owner].name;
  const std::string_view label = game.players().size() > 2 ? piece.symbol
                                 : piece.kind == "king"    ? "K"
                                                           : "";
  return absl::StrFormat(R"(<circle class="piece %s" cx="%g" cy="%g" r=".38"/>)", owner, at.x,
                         at.y) +
         (label.empty() ? "" : Text(at, absl::StrCat("rank on-", owner), label));
}

std::string Arrow(const BoardView& board, const MoveView& move, std::string_view kind) {
  std::string points;
  for (const int square : move.route) {
    const Point at = CentreOf(board.squares[square]);
    absl::StrAppendFormat(&points, "%g,%g ", at.x, at.y);
  }
  const Point end = CentreOf(board.squares[move.route.back()]);
  return absl::StrFormat(
      R"(<g class="arrow %s"><polyline points="%s"/><circle cx="%g" cy="%g" r=".2"/></g>)", kind,
      points, end.x, end.y);
}

}  // namespace

std::string Diagram(const GameState& game, const MoveView& played, const MoveView& better) {
  const BoardView board = game.Board();
  std::string svg =
      absl::StrFormat(R"(<svg class="board" viewBox="0 0 %d %d" role="img" aria-label="%s">)",
                      board.size, board.size, game.PositionText());
  const int inner = board.size - 2 * board.corner;
  absl::StrAppendFormat(&svg, R"(<path class="light" d="M%d 0h%dv%dh-%dzM0 %dh%dv%dH0z"/>)",
                        board.corner, inner, board.size, inner, board.corner, board.size, inner);
  for (const SquareView& square : board.squares) {
    absl::StrAppendFormat(&svg, R"(<rect class="%s" x="%d" y="%d" width="1" height="1"/>)",
                          board.chequered ? "dark" : "cell", square.column, square.row);
    if (square.piece.has_value()) svg += Piece(game, square);
    svg += Text({square.column + 0.04, square.row + 0.2}, board.chequered ? "name" : "name plain",
                square.name);
  }
  return absl::StrCat(svg, Arrow(board, better, "better"), Arrow(board, played, "played"),
                      "</svg>");
}

}  // namespace crownhead::review
