#include "api/play/game_in_progress.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <iterator>
#include <span>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"

namespace crownhead {

GameInProgress GameInProgress::Resumed(const GameState& game, PlayerSet humans,
                                       const std::optional<GameResult>& result) {
  GameInProgress resumed(game, humans);
  while (!resumed.start_->played().empty()) resumed.start_->Undo();
  if (!game.Result().has_value()) resumed.ending_ = result;
  return resumed;
}

absl::Status GameInProgress::Play(std::string_view typed) {
  RETURN_IF_ERROR(CheckGoesOn());
  RETURN_IF_ERROR(state_->Play(typed));
  yet_to_answer_ = {};
  return absl::OkStatus();
}

absl::Status GameInProgress::Play(const MoveView& move) {
  RETURN_IF_ERROR(CheckGoesOn());
  state_->Make(move);
  yet_to_answer_ = {};
  return absl::OkStatus();
}

absl::Status GameInProgress::Resign() {
  if (state_->players().size() > 2) return Play(kResign);
  return End(Opponents(), absl::StrCat(state_->players()[state_->ToMove()].title, " resigned"));
}

absl::Status GameInProgress::Forfeit(std::string_view reason) { return End(Opponents(), reason); }

absl::Status GameInProgress::CallDraw(std::string_view reason) { return End({}, reason); }

absl::Status GameInProgress::OfferDraw() {
  RETURN_IF_ERROR(CheckGoesOn());
  yet_to_answer_ = Opponents();
  return absl::OkStatus();
}

std::optional<Player> GameInProgress::ToAnswer() const {
  if (yet_to_answer_.empty()) return std::nullopt;
  return std::countr_zero(yet_to_answer_.bits());
}

void GameInProgress::AnswerDraw(bool accepts) {
  assert(ToAnswer().has_value());
  yet_to_answer_ = accepts ? yet_to_answer_ - PlayerSet::Only(*ToAnswer()) : PlayerSet();
  if (accepts && yet_to_answer_.empty()) ending_ = {{}, "agreed"};
}

absl::StatusOr<std::vector<MoveView>> GameInProgress::Undo() {
  if (ending_.has_value()) {
    ending_.reset();
    return std::vector<MoveView>();
  }
  const std::span<const MoveView> own = state_->played().subspan(start_->played().size());
  const auto last = std::find_if(own.rbegin(), own.rend(), [this](const MoveView& move) {
    return humans_.contains(move.player);
  });
  if (last == own.rend()) return BadInput("there is no move of yours to take back");
  std::vector<MoveView> taken(std::prev(last.base()), own.end());
  for (size_t i = 0; i < taken.size(); ++i) state_->Undo();
  yet_to_answer_ = {};
  return taken;
}

absl::Status GameInProgress::CheckGoesOn() const {
  const std::optional<GameResult> result = Result();
  return result.has_value() ? BadInput("the game is over (", result->reason, ")")
                            : absl::OkStatus();
}

absl::Status GameInProgress::End(PlayerSet winners, std::string_view reason) {
  RETURN_IF_ERROR(CheckGoesOn());
  ending_ = {winners, std::string(reason)};
  yet_to_answer_ = {};
  return absl::OkStatus();
}

}  // namespace crownhead
