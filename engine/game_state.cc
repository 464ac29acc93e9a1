#include "engine/game_state.h"

#include <cassert>

#include "absl/strings/str_cat.h"
#include "engine/errors.h"
#include "engine/text.h"

namespace crownhead {

std::unique_ptr<GameState> GameState::After(const MoveView& move) const {
  std::unique_ptr<GameState> next = Clone();
  [[maybe_unused]] const absl::Status status = next->Play(move.text);
  assert(status.ok());
  return next;
}

absl::Status GameState::PlayAll(std::string_view moves) {
  int number = 0;
  for (const std::string& move : SplitMoves(moves)) {
    ++number;
    if (const absl::Status status = Play(move); !status.ok()) {
      return WithContext(status, absl::StrCat("move ", number, ", ", Quote(move)));
    }
  }
  return absl::OkStatus();
}

}  // namespace crownhead
