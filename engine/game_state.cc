#include "engine/game_state.h"

#include <cassert>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_lexer.h"

namespace crownhead {

// A view that a caller has put together has only its text.
void GameState::Make(const MoveView& move) {
  [[maybe_unused]] const absl::Status status = PlayOn(move.text);
  assert(status.ok());
}

PlayerSet GameState::WithPartners(PlayerSet some) const {
  PlayerSet all;
  for (Player player = 0; player < std::ssize(players()); ++player) {
    if (!(TeamOf(player) & some).empty()) all = all.With(player);
  }
  return all;
}

std::unique_ptr<GameState> GameState::UpTo(size_t plies) const {
  std::unique_ptr<GameState> earlier = Clone();
  while (earlier->played().size() > plies) earlier->Undo();
  return earlier;
}

std::unique_ptr<GameState> GameState::After(const MoveView& move) const {
  std::unique_ptr<GameState> next = Clone();
  next->Make(move);
  return next;
}

absl::Status GameState::PlayAll(std::string_view moves) {
  return PlayEach(record::ListedMoves(moves), [this](std::string_view move) { return Play(move); });
}

absl::Status PlayEach(std::span<const std::string> moves,
                      absl::FunctionRef<absl::Status(std::string_view)> play) {
  int number = 0;
  for (const std::string& move : moves) {
    ++number;
    if (const absl::Status status = play(move); !status.ok()) {
      return WithContext(status, absl::StrCat("move ", number, ", ", Quote(move)));
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<MoveEntry> GameState::EnterAsTyped(std::span<const int> route) const {
  if (const std::optional<GameResult> result = Result())
    return BadInput("the game is over (", result->reason, ")");
  const BoardView board = Board();
  const std::vector<MoveView> moves = LegalMoves();
  if (route.size() == 1 && moves[0].route.size() > 1) {
    const auto& [name, alias, column, row, piece] = board.squares[route[0]];
    if (!piece.has_value()) return BadInput("there is no piece on ", name);
    if (piece->owner != ToMove()) {
      return BadInput("the piece on ", name, " is ", players()[piece->owner].title, "'s, and ",
                      players()[ToMove()].title, " is to move");
    }
    ASSIGN_OR_RETURN(const MoveEntry start, Enter({}));
    if (!start.must_capture) return BadInput("the piece on ", name, " cannot move");
    std::vector<std::string> capturers;
    capturers.reserve(start.next.size());
    for (const int square : start.next) capturers.push_back(board.squares[square].name);
    return BadInput("you must capture, with the piece on ", JoinInWords(capturers, "or"));
  }
  const std::unique_ptr<GameState> after = Clone();
  RETURN_IF_ERROR(after->Play(absl::StrJoin(
      route, "-", [&](std::string* text, int square) { *text += board.squares[square].name; })));
  return MoveEntry{.captured = after->played().back().captured,
                   .move = after->played().back().text};
}

}  // namespace crownhead
