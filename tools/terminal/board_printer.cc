#include "tools/terminal/board_printer.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace crownhead::terminal {
namespace {

constexpr size_t kCellWidth = 5;
using Cell = std::array<std::string, 2>;

// Parameters of ANSI colour sequences, from the 256-colour palette.
constexpr std::string_view kLightSquare = "48;5;223";
constexpr std::string_view kDarkSquare = "48;5;65;38;5;230";
constexpr std::string_view kRouteSquare = "48;5;142;38;5;16";
constexpr std::string_view kCapturedSquare = "48;5;131;38;5;230";

std::string_view PieceColour(const PlayerView& owner, const PieceView& piece) {
  const bool crowned = piece.kind != "man";
  if (owner.name == "white") return crowned ? "1;48;5;231;38;5;160" : "48;5;231;38;5;240";
  return crowned ? "1;48;5;16;38;5;220" : "48;5;16;38;5;250";
}

std::string Paint(std::string_view colour, std::string_view text) {
  return absl::StrCat("\033[", colour, "m", text, "\033[0m");
}

char MarkOf(const GameState& game, int square) {
  if (game.played().empty()) return ' ';
  const MoveView& last = game.played().back();
  if (std::ranges::count(last.route, square) > 0) return '*';
  return std::ranges::count(last.captured, square) > 0 ? 'x' : ' ';
}

Cell DrawSquare(const GameState& game, const SquareView& square, char mark, bool colour) {
  const std::string label = absl::StrFormat("%-*s%c", kCellWidth - 1, square.name, mark);
  const std::string piece = square.piece ? absl::StrCat("(", square.piece->symbol, ")") : "   ";
  if (!colour) return {label, absl::StrCat(" ", piece, " ")};

  const std::string_view ground = mark == '*'   ? kRouteSquare
                                  : mark == 'x' ? kCapturedSquare
                                                : kDarkSquare;
  const std::string_view ink =
      square.piece ? PieceColour(game.players()[square.piece->owner], *square.piece) : ground;
  return {Paint(ground, label),
          absl::StrCat(Paint(ground, " "), Paint(ink, piece), Paint(ground, " "))};
}

}  // namespace

std::string DrawBoard(const GameState& game, BoardStyle style) {
  const BoardView board = game.Board();
  const std::string light = style.colour ? Paint(kLightSquare, std::string(kCellWidth, ' '))
                                         : std::string(kCellWidth, ':');
  std::vector rows(board.size, std::vector<Cell>(board.size, {light, light}));
  for (int index = 0; const SquareView& square : board.squares) {
    int row = square.row;
    int column = square.column;
    for (int turn = 0; turn < style.quarter_turns; ++turn) {
      row = std::exchange(column, board.size - 1 - row);
    }
    rows[row][column] = DrawSquare(game, square, MarkOf(game, index++), style.colour);
  }

  const std::string_view side = style.colour ? " " : "|";
  const std::string edge =
      style.colour ? "" : absl::StrCat(" +", std::string(board.size * kCellWidth, '-'), "+\n");
  std::string text = edge;
  for (const std::vector<Cell>& row : rows) {
    for (size_t line = 0; line < Cell().size(); ++line) {
      absl::StrAppend(&text, " ", side);
      for (const Cell& cell : row) text += cell[line];
      absl::StrAppend(&text, side, "\n");
    }
  }
  return text + edge;
}

}  // namespace crownhead::terminal
