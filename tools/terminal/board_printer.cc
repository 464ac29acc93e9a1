#include "tools/terminal/board_printer.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "api/wording.h"
#include "search/score.h"

namespace crownhead::terminal {
namespace {

constexpr size_t kCellWidth = 5;
constexpr size_t kGridWidth = 15;
using Cell = std::array<std::string, 2>;

// Parameters of ANSI colour sequences, from the 256-colour palette.
constexpr std::string_view kLightSquare = "48;5;223";
constexpr std::string_view kDarkSquare = "48;5;65;38;5;230";
constexpr std::string_view kRouteSquare = "48;5;142;38;5;16";
constexpr std::string_view kCapturedSquare = "48;5;131;38;5;230";
constexpr std::string_view kFaint = "2";
constexpr std::array<std::string_view, 2> kMarkInks = {"1;38;5;33", "1;38;5;208"};
constexpr std::array<std::string_view, 3> kOutcomeInks = {"31", "39", "32"};

std::string_view PieceColour(std::string_view owner, const PieceView& piece) {
  const bool crowned = piece.kind != "man";
  if (owner == "white") return crowned ? "1;48;5;231;38;5;160" : "48;5;231;38;5;240";
  if (owner == "red") return crowned ? "1;48;5;160;38;5;226" : "48;5;160;38;5;231";
  if (owner == "blue") return crowned ? "1;48;5;26;38;5;226" : "48;5;26;38;5;231";
  return crowned ? "1;48;5;16;38;5;220" : "48;5;16;38;5;250";
}

std::string Paint(std::string_view colour, std::string_view text) {
  return absl::StrCat("\033[", colour, "m", text, "\033[0m");
}

// Marks the last move of each player but the one to move.
char MarkOf(const GameState& game, int square) {
  const std::span<const MoveView> played = game.played();
  for (size_t back = 1; back <= played.size() && back < game.players().size(); ++back) {
    const MoveView& move = played[played.size() - back];
    if (back > 1 && move.player == game.ToMove()) break;
    if (std::ranges::count(move.route, square) > 0) return '*';
    if (std::ranges::count(move.captured, square) > 0) return 'x';
  }
  return ' ';
}

std::string_view GroundOf(char mark) {
  return mark == '*' ? kRouteSquare : mark == 'x' ? kCapturedSquare : kDarkSquare;
}

// A square's row and column once the board is turned.
std::pair<int, int> PlaceOf(const SquareView& square, const BoardView& board, BoardStyle style) {
  int row = square.row;
  int column = square.column;
  for (int turn = 0; turn < style.quarter_turns; ++turn)
    row = std::exchange(column, board.size - 1 - row);
  return {row, column};
}

Cell DrawSquare(const GameState& game, const SquareView& square, char mark, BoardStyle style) {
  const std::string label = absl::StrFormat("%-*s%c", kCellWidth - 1, square.name, mark);
  std::string piece = "   ";
  const std::string_view ground = GroundOf(mark);
  std::string_view ink = ground;
  if (square.piece.has_value()) {
    const PlayerView& owner = game.players()[square.piece->owner];
    std::string symbol(square.piece->symbol);
    std::string colour(owner.name);
    if (style.uses_other_colour && !owner.other_colour.empty()) {
      colour = absl::AsciiStrToLower(owner.other_colour);
      symbol[0] = absl::ascii_isupper(symbol[0]) ? owner.other_colour[0] : colour[0];
    }
    piece = absl::StrCat("(", symbol, ")");
    ink = PieceColour(colour, *square.piece);
  }
  if (!style.colour) return {label, absl::StrCat(" ", piece, " ")};
  return {Paint(ground, label),
          absl::StrCat(Paint(ground, " "), Paint(ink, piece), Paint(ground, " "))};
}

std::string DrawChequered(const GameState& game, const BoardView& board, BoardStyle style) {
  const std::string light = style.colour ? Paint(kLightSquare, std::string(kCellWidth, ' '))
                                         : std::string(kCellWidth, ':');
  std::vector rows(board.size, std::vector<Cell>(board.size, {light, light}));
  for (int index = 0; const SquareView& square : board.squares) {
    const auto [row, column] = PlaceOf(square, board, style);
    rows[row][column] = DrawSquare(game, square, MarkOf(game, index++), style);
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

std::string DrawSmallSquare(const GameState& game, const SquareView& square, char mark,
                            bool colour) {
  const std::string_view symbol = square.piece ? square.piece->symbol : colour ? " " : ".";
  std::string text = absl::StrFormat(
      "%-4s", absl::StrFormat("%s%s%c", symbol.size() < 3 ? " " : "", symbol, mark));
  if (!colour) return text;
  return Paint(square.piece ? PieceColour(game.players()[square.piece->owner].name, *square.piece)
                            : GroundOf(mark),
               text);
}

// "r Red 12", or "k Black out".
std::string DrawLegend(const GameState& game, const BoardView& board, bool colour) {
  std::string text = "   ";
  for (Player player = 0; const PlayerView& view : game.players()) {
    const auto pieces = std::ranges::count_if(board.squares, [player](const SquareView& square) {
      return square.piece && square.piece->owner == player;
    });
    const std::string key = absl::StrFormat(" %c ", view.letter);
    absl::StrAppend(&text, " ",
                    colour ? Paint(PieceColour(view.name, {.kind = "man"}), key) + " " : key,
                    view.title, " ", pieces > 0 ? absl::StrCat(pieces) : "out", " ");
    ++player;
  }
  return text + '\n';
}

// A line for each row, so that it fits a small terminal. Files and ranks are named at the edges.
std::string DrawCross(const GameState& game, const BoardView& board, BoardStyle style) {
  const auto is_outer = [&board](int line) {
    return std::min(line, board.size - 1 - line) < board.corner;
  };
  std::vector rows(board.size, std::vector<std::string>(board.size, "    "));
  for (int row = 0; row < board.size && style.colour; ++row) {
    for (int column = 0; column < board.size; ++column) {
      if (!is_outer(row) || !is_outer(column)) rows[row][column] = Paint(kLightSquare, "    ");
    }
  }
  std::vector<std::string> row_names(board.size);
  std::vector<std::string> column_names(board.size);
  for (int index = 0; const SquareView& square : board.squares) {
    const auto [row, column] = PlaceOf(square, board, style);
    rows[row][column] = DrawSmallSquare(game, square, MarkOf(game, index++), style.colour);
    column_names[column] = square.name.substr(0, 1);
    row_names[row] = square.name.substr(1);
    if (style.quarter_turns % 2 != 0) std::swap(column_names[column], row_names[row]);
  }

  std::string edge = "    ";
  for (const std::string& name : column_names) absl::StrAppendFormat(&edge, " %-3s", name);
  std::string text = edge + '\n';
  for (int row = 0; row < board.size; ++row) {
    absl::StrAppendFormat(&text, "%3s %s %s\n", row_names[row], absl::StrJoin(rows[row], ""),
                          row_names[row]);
  }
  return absl::StrCat(text, edge, "\n", DrawLegend(game, board, style.colour));
}

// A square's piece, or the values of the moves that go there.
std::vector<std::string> GridContent(const SquareView& square, int index,
                                     std::span<const AnalysisLine> lines, bool colour) {
  std::vector<std::string> content;
  const auto add = [&](std::string_view ink, std::string_view text) {
    const size_t margin = (kGridWidth - std::min(text.size(), kGridWidth)) / 2;
    const std::string centred = absl::StrFormat("%*s%-*s", margin, "", kGridWidth - margin, text);
    content.push_back(colour ? Paint(ink, centred) : centred);
  };
  if (square.piece) add(kMarkInks[square.piece->owner], square.piece->symbol);
  for (const AnalysisLine& line : lines) {
    const MoveView& move = line.moves[0];
    if (move.route.back() != index) continue;
    const Score score = line.ScoreByRule();
    const std::string value = OutcomeText(ExactProof(score, Source::kTable));
    add(kOutcomeInks[static_cast<int>(OutcomeOf(score))],
        move.route.size() > 1 ? absl::StrCat(move.text.substr(0, move.text.find('-')), " ", value)
                              : value);
  }
  return content;
}

// Every square is played on, and is large enough for words.
std::string DrawGrid(const GameState& game, const BoardView& board, bool colour,
                     std::span<const AnalysisLine> lines) {
  std::string rule = " +";
  for (int column = 0; column < board.size; ++column) rule += std::string(kGridWidth, '-') + '+';
  std::string text = rule + '\n';
  for (int row = 0; row < board.size; ++row) {
    std::vector<std::vector<std::string>> cells;
    size_t height = 3;
    for (int index = row * board.size; index < (row + 1) * board.size; ++index) {
      const SquareView& square = board.squares[index];
      const std::string label = absl::StrFormat("%s%c%*s", square.name, MarkOf(game, index),
                                                kGridWidth - square.name.size() - 1, square.alias);
      std::vector<std::string>& cell =
          cells.emplace_back(GridContent(square, index, lines, colour));
      cell.insert(cell.begin(), colour ? Paint(kFaint, label) : label);
      height = std::max(height, cell.size());
    }
    for (size_t line = 0; line < height; ++line) {
      text += " |";
      for (const std::vector<std::string>& cell : cells) {
        absl::StrAppend(&text, line < cell.size() ? cell[line] : std::string(kGridWidth, ' '), "|");
      }
      text += '\n';
    }
    text += rule + '\n';
  }
  return text;
}

}  // namespace

std::string DrawBoard(const GameState& game, BoardStyle style,
                      std::span<const AnalysisLine> lines) {
  const BoardView board = game.Board();
  if (board.corner > 0) return DrawCross(game, board, style);
  return board.chequered ? DrawChequered(game, board, style)
                         : DrawGrid(game, board, style.colour, lines);
}

}  // namespace crownhead::terminal
