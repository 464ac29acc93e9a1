#include <bit>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/route_text.h"
#include "engine/base/text.h"
#include "engine/tictactoe/notation.h"

namespace crownhead::tictactoe {
namespace {

std::string NameOf(int square) {
  return {static_cast<char>('a' + square % kSize), static_cast<char>('3' - square / kSize)};
}

// Takes `b2` or `5` off the front of `text`, which is not empty.
absl::StatusOr<int> ConsumeSquare(std::string_view& text) {
  // "a12" is a square off the board, not a slide from a1 to square 2.
  const std::string_view word =
      text.substr(0, absl::ascii_isdigit(text[0]) ? 1 : text.find_first_not_of("0123456789", 1));
  for (int square = 0; square < kSquares; ++square) {
    if (word == NameOf(square) || word == absl::StrCat(square + 1)) {
      text.remove_prefix(word.size());
      return square;
    }
  }
  return BadInput(Quote(text), " is not a square: they are a1 to c3, or 1 to 9");
}

absl::StatusOr<std::vector<int>> ParseSquares(std::string_view typed) {
  const std::string plain = absl::AsciiStrToLower(NormalizeTyped(typed));
  const std::string text = plain.substr(0, plain.find_last_not_of(".!? ") + 1);
  std::vector<int> squares;
  RETURN_IF_ERROR(ForEachSquare(text, [&](std::string_view& rest) -> absl::Status {
    if (rest.empty() || squares.size() == 2)
      return BadInput(Quote(typed), " is not a move; moves look like b2 or a1-b2");
    ASSIGN_OR_RETURN(squares.emplace_back(), ConsumeSquare(rest));
    return absl::OkStatus();
  }));
  return squares;
}

absl::Status CheckSlide(const Position& position, Adjacency adjacency, int from, int to) {
  if ((position.empty() & SquareBit(from)) != 0)
    return BadInput("there is no piece on ", NameOf(from));
  if ((position.other() & SquareBit(from)) != 0) {
    return BadInput("the piece on ", NameOf(from), " is ",
                    kPlayerViews[Opponent(position.ToMove())].title, "'s, and ",
                    kPlayerViews[position.ToMove()].title, " is to move");
  }
  if ((Neighbours(from, adjacency) & SquareBit(to)) != 0) return absl::OkStatus();
  if ((Neighbours(from, Adjacency::kAll) & SquareBit(to)) == 0) {
    return BadInput(NameOf(from), " and ", NameOf(to), " are not adjacent");
  }
  return BadInput("under this house rule, a piece ",
                  adjacency == Adjacency::kLines ? "slides diagonally only through the centre"
                                                 : "cannot slide diagonally");
}

}  // namespace

absl::StatusOr<Move> ParseMove(const Position& position, Adjacency adjacency,
                               std::string_view text) {
  ASSIGN_OR_RETURN(const std::vector<int> squares, ParseSquares(text));
  const int from = squares.front();
  const int to = squares.back();
  if (!IsPlacing(position, adjacency)) {
    if (squares.size() == 1)
      return BadInput("all three pieces are placed, so slide one, as in a1-b2");
    RETURN_IF_ERROR(CheckSlide(position, adjacency, from, to));
  } else if (squares.size() > 1) {
    return BadInput(adjacency == Adjacency::kNone ? "pieces do not slide in this game"
                                                  : "a piece slides only once all three are placed",
                    "; name one square");
  }
  if ((position.empty() & SquareBit(to)) == 0) return BadInput(NameOf(to), " is taken");
  return Move{SquareBit(from) | SquareBit(to)};
}

MoveView SharedNotation::DescribeMove(const Position& position, Move move) {
  const int to = std::countr_zero(move.changed & position.empty());
  MoveView view{.text = NameOf(to), .player = position.ToMove(), .route = {to}, .value = move};
  if (std::has_single_bit(move.changed)) return view;
  const int from = std::countr_zero(move.changed & position.mover());
  view.text = absl::StrCat(NameOf(from), "-", view.text);
  view.route = {from, to};
  return view;
}

BoardView SharedNotation::DescribeBoard(const Position& position) {
  BoardView board{.size = kSize, .chequered = false};
  for (int square = 0; square < kSquares; ++square) {
    SquareView& view = board.squares.emplace_back(SquareView{.name = NameOf(square),
                                                             .alias = absl::StrCat(square + 1),
                                                             .column = square % kSize,
                                                             .row = square / kSize});
    for (const Player player : {kX, kO}) {
      if ((position.marks(player) & SquareBit(square)) == 0) continue;
      view.piece = PieceView{player, "mark", kPlayerViews[player].title};
    }
  }
  return board;
}

}  // namespace crownhead::tictactoe
