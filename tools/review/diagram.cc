#include "tools/review/diagram.h"

#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace crownhead::review {
namespace {

void AddPiece(const GameState& game, const PieceView& piece, double x, double y, Markup& svg) {
  const std::string_view owner = game.players()[piece.owner].name;
  const bool is_mark = piece.kind == "mark";
  if (!is_mark)
    svg.Add(Tag("circle",
                {{"class", absl::StrCat("piece ", owner)}, {"cx", x}, {"cy", y}, {"r", 0.38}}));
  svg.Add(TextTag(
      "text", {{"class", is_mark ? "mark" : absl::StrCat("rank on-", owner)}, {"x", x}, {"y", y}},
      is_mark || game.players().size() > 2 ? piece.symbol
      : piece.kind == "king"               ? "K"
                                           : ""));
}

Markup Arrow(const BoardView& board, const MoveView& move, std::string_view kind) {
  std::string points;
  for (const int square : move.route)
    absl::StrAppend(&points, board.squares[square].column, ",", board.squares[square].row, " ");
  const SquareView& end = board.squares[move.route.back()];
  return Tag("g", {{"class", kind}, {"transform", "translate(.5 .5)"}},
             {Tag("polyline", {{"points", points}}),
              Tag("circle", {{"cx", end.column}, {"cy", end.row}, {"r", 0.2}})});
}

}  // namespace

Markup Diagram(const GameState& game, const MoveView& played, const MoveView& better) {
  const BoardView board = game.Board();
  const std::string cross =
      absl::StrFormat("M%1$d 0h%2$dv%3$dh-%2$dzM0 %1$dh%3$dv%2$dH0z", board.corner,
                      board.size - 2 * board.corner, board.size);
  Markup svg = Tag("svg",
                   {{"class", "board"},
                    {"viewBox", absl::StrCat("0 0 ", board.size, " ", board.size)},
                    {"role", "img"},
                    {"aria-label", game.PositionText()}},
                   {Tag("path", {{"class", "light"}, {"d", cross}})});
  for (const SquareView& square : board.squares) {
    const double x = square.column;
    const double y = square.row;
    svg.Add(Tag("rect", {{"class", board.chequered ? "dark" : "cell"},
                         {"x", x},
                         {"y", y},
                         {"width", 1},
                         {"height", 1}}));
    if (square.piece.has_value()) AddPiece(game, *square.piece, x + 0.5, y + 0.5, svg);
    svg.Add(TextTag(
        "text",
        {{"class", board.chequered ? "name" : "name plain"}, {"x", x + 0.04}, {"y", y + 0.2}},
        square.name));
  }
  svg.Add(Arrow(board, better, "arrow better"));
  svg.Add(Arrow(board, played, "arrow played"));
  return svg;
}

}  // namespace crownhead::review
