#include "tools/hub/notation.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::hub {
namespace {

constexpr size_t kSquares = 32;
// By owner, and then man or king.
constexpr std::string_view kLetters = "wWbB";
constexpr std::string_view kSides = "WB";

// Squares from 0, as in a MoveView. Empty if one is not a square.
std::vector<int> SquaresOf(std::string_view move) {
  std::vector<int> squares;
  for (const std::string_view word : absl::StrSplit(move, absl::ByAnyChar("-x"))) {
    int number = 0;
    if (!absl::SimpleAtoi(word, &number) || number < 1 || number > static_cast<int>(kSquares))
      return {};
    squares.push_back(number - 1);
  }
  return squares;
}

// Where a square is in a position's text, which reads the board as the first player sees it.
size_t PlaceOf(const SquareView& square, const GameState& game) {
  const size_t place = 4 * square.row + square.column / 2;
  return game.players()[0].quarter_turns == 0 ? 1 + place : kSquares - place;
}

}  // namespace

std::string FormatPosition(const GameState& game) {
  std::string text(kSquares + 1, 'e');
  text[0] = kSides[game.ToMove()];
  for (const SquareView& square : game.Board().squares) {
    if (const std::optional<PieceView>& piece = square.piece)
      text[PlaceOf(square, game)] = kLetters[2 * piece->owner + (piece->kind == "king" ? 1 : 0)];
  }
  return text;
}

absl::StatusOr<std::unique_ptr<GameState>> ParsePosition(const Variant& variant,
                                                         std::string_view text) {
  if (text.size() != kSquares + 1 || kSides.find(text[0]) == std::string_view::npos ||
      text.find_first_not_of("wWbBe") != std::string_view::npos) {
    return BadInput("a position is W or B and then 32 of w, W, b, B and e, unlike ", Quote(text));
  }
  const std::unique_ptr<GameState> start = variant.NewGame();
  BoardView board = start->Board();
  for (SquareView& square : board.squares) {
    const size_t letter = kLetters.find(text[PlaceOf(square, *start)]);
    square.piece.reset();
    if (letter != std::string_view::npos)
      square.piece = {static_cast<Player>(letter / 2), letter % 2 == 0 ? "man" : "king"};
  }
  std::vector<std::string> warnings;
  return variant.Load(variant.FormatBoard(board, static_cast<Player>(kSides.find(text[0]))),
                      warnings);
}

std::string FormatMove(const MoveView& move) {
  std::string text = absl::StrCat(move.route.front() + 1, move.captured.empty() ? "-" : "x",
                                  move.route.back() + 1);
  for (const int square : move.captured) absl::StrAppend(&text, "x", square + 1);
  return text;
}

absl::Status Play(GameState& game, std::string_view move) {
  const std::vector<int> squares = SquaresOf(move);
  if (squares.size() < 2)
    return BadInput(Quote(move), " is not a move; moves look like 11-15 or 2x18x6x14");
  if (squares.size() == 2) {
    const BoardView board = game.Board();
    return game.PlayOn(
        absl::StrCat(board.squares[squares[0]].name, "-", board.squares[squares[1]].name));
  }
  for (const MoveView& legal : game.PossibleMoves()) {
    // A round trip is the same move whichever king makes it.
    const bool has_ends = squares[0] == squares[1] ? legal.route.front() == legal.route.back()
                                                   : legal.route.front() == squares[0] &&
                                                         legal.route.back() == squares[1];
    if (has_ends && std::ranges::is_permutation(legal.captured, std::span(squares).subspan(2))) {
      game.Make(legal);
      return absl::OkStatus();
    }
  }
  return BadInput(Quote(move),
                  " is no legal capture: its start, its end and then each square captured");
}

}  // namespace crownhead::hub
