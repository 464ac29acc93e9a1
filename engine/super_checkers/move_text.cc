#include "engine/super_checkers/move_text.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/route_text.h"
#include "engine/base/text.h"
#include "engine/super_checkers/square_text.h"
#include "engine/super_checkers/turn.h"

namespace crownhead::super_checkers {
namespace {

constexpr size_t kMostChoicesListed = 8;
// Longer than any route: a turn jumps no piece twice, and takes at most three steps.
constexpr size_t kMostSquares = 64;

absl::StatusOr<std::vector<Square>> ParseSquares(std::string_view text) {
  std::vector<Square> squares;
  RETURN_IF_ERROR(ForEachSquare(text, [&squares](std::string_view& rest) -> absl::Status {
    if (squares.size() == kMostSquares) return BadInput("no turn has so many squares");
    ASSIGN_OR_RETURN(const TypedPiece piece, ConsumePiece(rest));
    squares.push_back(piece.square);
    return absl::OkStatus();
  }));
  if (squares.size() < 2) {
    return BadInput("a turn needs the square it starts on and the square it ends on, as in d3-e4");
  }
  return squares;
}

std::string Choices(std::span<const Turn> turns) {
  std::vector<std::string> texts;
  for (const Turn& turn : turns.first(std::min(turns.size(), kMostChoicesListed))) {
    texts.push_back(turn.Text());
  }
  if (turns.size() > texts.size())
    texts.push_back(absl::StrCat(turns.size() - texts.size(), " more"));
  return JoinInWords(texts, "or");
}

// Names the captures that are due, one leg of each.
absl::Status MustCapture(const Layout& layout, bool partners, const Turn& turn) {
  const bool has_moved = turn.route().size() > 1;
  std::vector<Turn> captures;
  for (const Square from : SquaresInOrder()) {
    if (has_moved ? from != turn.route()[0] : (layout.mover() & SquareBit(from)) == 0) continue;
    const Turn so_far = has_moved ? turn : Turn(layout, partners, from);
    for (const Square to : so_far.Targets()) captures.push_back(so_far.Then(to));
  }
  return BadInput(
      has_moved ? absl::StrCat("on ", NameOf(turn.route().back()), " the piece must capture: ")
                : "you must capture: ",
      Choices(captures));
}

absl::Status Explain(Fault fault, const Turn& turn, Square target) {
  const std::string at = NameOf(turn.route().back());
  const std::string to = NameOf(target);
  const int actions = ActionsOf(turn.rank());
  switch (fault) {
    case Fault::kAlreadyCrowned:
      return BadInput("the turn ends on ", at, ", where the piece is crowned");
    case Fault::kBackward:
      return BadInput("a Little Man cannot move backward");
    case Fault::kOccupied:
      return BadInput(to, " is occupied");
    case Fault::kNothingToJump:
      return BadInput("there is nothing to jump between ", at, " and ", to);
    case Fault::kOwnPiece:
      return BadInput("you cannot jump your own piece, between ", at, " and ", to);
    case Fault::kHoppedTwice:
      return BadInput("a partner's piece cannot be hopped twice in one turn");
    case Fault::kNoActionLeft:
      return BadInput("a ", kRankTitles[turn.rank()], " has ", actions,
                      actions == 1 ? " action" : " actions", " a turn, and has none left on ", at);
    default:
      return BadInput("the ", kRankTitles[turn.rank()], " cannot get from ", at, " to ", to,
                      " in this turn");
  }
}

// Reads `squares` as a whole route.
absl::StatusOr<Move> Follow(const Layout& layout, bool partners, std::span<const Square> squares) {
  Turn turn(layout, partners, squares[0]);
  for (const Square to : squares.subspan(1)) {
    if (const Fault fault = turn.Check(to); fault != Fault::kNone) {
      return turn.must_capture() ? MustCapture(layout, partners, turn) : Explain(fault, turn, to);
    }
    turn = turn.Then(to);
  }
  if (turn.must_capture()) return MustCapture(layout, partners, turn);
  if (!turn.MayStop()) return BadInput("a turn must change the board");
  return turn.move();
}

absl::Status CheckOwner(const Layout& layout, Square from) {
  for (Player owner = 0; owner < kPlayers; ++owner) {
    if ((layout.pieces(owner) & SquareBit(from)) == 0) continue;
    if (owner == layout.ToMove()) return absl::OkStatus();
    return BadInput("the piece on ", NameOf(from), " is ", kPlayerViews[owner].title, "'s, and ",
                    kPlayerViews[layout.ToMove()].title, " is to move");
  }
  return BadInput("there is no piece on ", NameOf(from));
}

// A round trip does not say which piece made it, so each is tried.
Turn ShortestTurn(const Layout& layout, bool partners, Move move) {
  std::optional<Turn> shortest;
  const Bitboard pieces = move.is_round_trip() ? layout.mover() : SquareBit(move.from());
  for (Bitboard rest = pieces; rest != 0; rest &= rest - 1) {
    const Square from = LowestSquare(rest);
    const std::array ends = {from, move.is_round_trip() ? from : move.to()};
    for (const Turn& turn : FindTurns(layout, partners, ends, move.captured())) {
      if (turn.move() == move && (!shortest || turn.route().size() < shortest->route().size()))
        shortest = turn;
    }
  }
  return shortest.value();
}

int IndexOf(Square square) {
  return static_cast<int>(std::ranges::find(SquaresInOrder(), square) - SquaresInOrder().begin());
}

}  // namespace

absl::StatusOr<Move> ParseMove(const Layout& layout, bool partners, std::string_view text) {
  const std::string plain = absl::AsciiStrToLower(Trimmed(NormalizeTyped(text), ".!?* "));
  if (plain == kResign) return Resignation(layout);
  if (plain.empty() || !absl::ascii_isalpha(plain[0])) {
    return BadInput(Quote(text), " is not a turn; turns look like d3-e4 or h5-i6xk8");
  }
  ASSIGN_OR_RETURN(const std::vector<Square> squares, ParseSquares(plain));
  RETURN_IF_ERROR(CheckOwner(layout, squares[0]));
  absl::StatusOr<Move> whole = Follow(layout, partners, squares);
  if (whole.ok()) return whole;

  const std::vector<Turn> meanings = FindTurns(layout, partners, squares);
  if (meanings.empty()) return whole;
  if (meanings.size() > 1)
    return BadInput("that turn is ambiguous; write the whole route: ", Choices(meanings));
  return meanings[0].move();
}

MoveView DescribeMove(const Layout& layout, bool partners, Move move) {
  if (move == Resignation(layout))
    return {.text = std::string(kResign), .player = layout.ToMove(), .value = move};
  const Turn turn = ShortestTurn(layout, partners, move);
  MoveView view{.text = turn.Text(), .player = layout.ToMove(), .value = move};
  for (const Square square : turn.route()) view.route.push_back(IndexOf(square));
  for (Bitboard rest = move.captured(); rest != 0; rest &= rest - 1)
    view.captured.push_back(IndexOf(LowestSquare(rest)));
  return view;
}

std::optional<MoveEntry> Enter(const Layout& layout, bool partners, std::span<const int> begun) {
  MoveEntry entry;
  if (begun.empty()) {
    for (Bitboard rest = layout.mover(); rest != 0; rest &= rest - 1) {
      const Turn turn(layout, partners, LowestSquare(rest));
      entry.must_capture = turn.must_capture();
      if (!turn.Targets().empty()) entry.next.push_back(IndexOf(LowestSquare(rest)));
    }
    return entry;
  }
  if ((layout.mover() & SquareBit(SquaresInOrder()[begun[0]])) == 0) return std::nullopt;
  Turn turn(layout, partners, SquaresInOrder()[begun[0]]);
  for (const int square : begun.subspan(1)) {
    if (turn.Check(SquaresInOrder()[square]) != Fault::kNone) return std::nullopt;
    turn = turn.Then(SquaresInOrder()[square]);
  }
  for (const Square to : turn.Targets()) {
    // A last step back to the start would leave no turn at all.
    if (const Turn next = turn.Then(to); next.MayStop() || !next.Targets().empty())
      entry.next.push_back(IndexOf(to));
  }
  for (Bitboard rest = turn.move().captured(); rest != 0; rest &= rest - 1)
    entry.captured.push_back(IndexOf(LowestSquare(rest)));
  entry.must_capture = turn.must_capture();
  entry.actions_left = turn.actions_left();
  if (turn.MayStop()) entry.move = turn.Text();
  return entry.next.empty() && !entry.move.has_value() ? std::nullopt : std::optional(entry);
}

}  // namespace crownhead::super_checkers
