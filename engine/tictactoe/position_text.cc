#include <bit>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/tictactoe/notation.h"

namespace crownhead::tictactoe {
namespace {

constexpr std::string_view kExample = "a position looks like 'x.o/.x./... o'";

struct Typed {
  std::array<Bitboard, 2> marks{};
  std::optional<Player> to_move;
};

std::optional<Player> PlayerOf(char letter) {
  if (letter == 'x') return kX;
  return letter == 'o' || letter == '0' ? std::optional(kO) : std::nullopt;
}

// The nine squares and whatever follows them, with no separators.
absl::StatusOr<std::string> JoinRows(std::string_view text) {
  std::string plain =
      absl::StrReplaceAll(absl::AsciiStrToLower(Unwrapped(NormalizeTyped(text))),
                          {{"|", "/"}, {" ", ""}, {"\t", ""}, {"\r", ""}, {"\n", ""}});
  if (const size_t odd = plain.find_first_not_of("xo0.-_/"); odd != std::string::npos) {
    return BadInput("a square is x, o or a dot, unlike the start of ", Quote(plain.substr(odd)),
                    "; ", kExample);
  }
  if (!absl::StrContains(plain, '/')) return plain;
  const std::vector<std::string_view> rows = absl::StrSplit(plain, '/');
  if (rows.size() != kSize) return BadInput("there are ", rows.size(), " rows, not 3; ", kExample);
  if (rows[0].size() != kSize || rows[1].size() != kSize) {
    return BadInput("the ", rows[0].size() != kSize ? "top" : "middle",
                    " row does not have 3 squares; ", kExample);
  }
  return absl::StrCat(rows[0], rows[1], rows[2]);
}

absl::StatusOr<Typed> ReadBoard(std::string_view text) {
  ASSIGN_OR_RETURN(const std::string joined, JoinRows(text));
  std::string_view letters = joined;
  if (letters.size() == kSquares + 2) absl::ConsumeSuffix(&letters, ".");

  // In "x.o/.x./.. o" the last letter is the player to move, and a square is missing.
  const std::vector<std::string> words =
      absl::StrSplit(NormalizeTyped(text), ' ', absl::SkipEmpty());
  const bool names_mover = words.size() > 1 && words.size() < kSquares && words.back().size() == 1;
  if (letters.size() < kSquares + (names_mover ? 1U : 0U) || letters.size() > kSquares + 1) {
    return BadInput(Quote(text), " does not have 9 squares; ", kExample);
  }

  Typed typed;
  for (int square = 0; square < kSquares; ++square) {
    if (const auto owner = PlayerOf(letters[square])) typed.marks[*owner] |= SquareBit(square);
  }
  if (letters.size() > kSquares) typed.to_move = PlayerOf(letters.back());
  if (letters.size() > kSquares && !typed.to_move.has_value()) {
    return BadInput("after the 9 squares comes the player to move, x or o; ", kExample);
  }
  return typed;
}

}  // namespace

absl::StatusOr<Position> ParsePosition(std::string_view text, Adjacency adjacency) {
  ASSIGN_OR_RETURN(const Typed typed, ReadBoard(text));
  const auto [x, o] = typed.marks;
  const int xs = std::popcount(x);
  const int os = std::popcount(o);
  const std::string counts = absl::StrCat("X has ", xs, " and O has ", os);
  const bool slides = adjacency != Adjacency::kNone;
  if (slides && (xs > kSlidingPieces || os > kSlidingPieces)) {
    return BadInput("wrong piece counts: ", counts, ", but each has only ", kSlidingPieces);
  }
  if (xs != os && xs != os + 1) {
    return BadInput("wrong piece counts: ", counts,
                    ", but X starts, so has as many as O or one more");
  }
  if (HasLine(x) && HasLine(o)) return BadInput("there are two winners: both X and O have a line");

  Player to_move = xs == os ? kX : kO;
  if (slides && os == kSlidingPieces) {
    if (!typed.to_move.has_value() && !HasLine(x) && !HasLine(o)) {
      return BadInput("with all six pieces placed, add the player to move, x or o");
    }
    to_move = typed.to_move.value_or(HasLine(x) ? kO : kX);
  } else if (typed.to_move.value_or(to_move) != to_move) {
    return BadInput("the wrong side is to move: ", counts, ", so it is ",
                    kPlayerViews[to_move].title, "'s turn");
  }
  if (HasLine(typed.marks[to_move])) {
    return BadInput(kPlayerViews[to_move].title, " has a line, so ",
                    kPlayerViews[Opponent(to_move)].title, " cannot have moved last");
  }
  return Position(to_move, x, o);
}

std::string SharedNotation::FormatPosition(const Position& position) {
  std::string text;
  for (int square = 0; square < kSquares; ++square) {
    if (square > 0 && square % kSize == 0) text += '/';
    const Bitboard bit = SquareBit(square);
    text += (position.empty() & bit) != 0 ? '.' : (position.marks(kX) & bit) != 0 ? 'x' : 'o';
  }
  return absl::StrCat(text, " ", kPlayerViews[position.ToMove()].name);
}

std::string SharedNotation::FormatBoard(const BoardView& board, Player to_move) {
  std::array<Bitboard, 2> marks{};
  for (int square = 0; square < kSquares; ++square) {
    if (const std::optional<PieceView>& piece = board.squares[square].piece)
      marks[piece->owner] |= SquareBit(square);
  }
  return FormatPosition({to_move, marks[kX], marks[kO]});
}

std::string SharedNotation::DescribeEnd(const Position& position) {
  return HasLine(position.other()) ? "three in a row" : "the board is full";
}

}  // namespace crownhead::tictactoe
