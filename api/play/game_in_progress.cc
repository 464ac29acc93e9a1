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
                                       const std::optional<GameResult>& result,
                                       size_t opening_plies) {
  GameInProgress resumed(game, humans);
  resumed.start_ = game.UpTo(opening_plies);
  if (!game.Result().has_value()) resumed.ending_ = result;
  return resumed;
}

std::optional<Clock> GameInProgress::ClockToMove() const {
  return clock_.has_value() ? std::optional(clock_->Of(state_->ToMove())) : std::nullopt;
}

bool GameInProgress::Spend(Seconds time) {
  if (Result().has_value()) return false;
  if (!clock_.has_value() || clock_->Run(state_->ToMove(), time)) return true;
  RunOutOfTime().IgnoreError();
  return false;
}

absl::Status GameInProgress::Play(std::string_view typed) {
  RETURN_IF_ERROR(CheckGoesOn());
  RETURN_IF_ERROR(state_->Play(typed));
  Moved();
  return absl::OkStatus();
}

absl::Status GameInProgress::Play(const MoveView& move) {
  RETURN_IF_ERROR(CheckGoesOn());
  state_->Make(move);
  Moved();
  return absl::OkStatus();
}

absl::Status GameInProgress::Resign() { return Resign(state_->ToMove()); }

absl::Status GameInProgress::Resign(Player player) {
  if (state_->players().size() == 2)
    return End(OpponentsOf(player), absl::StrCat(TitleOf(player), " resigned"));
  if (player != state_->ToMove()) return BadInput(TitleOf(player), " can resign only in turn");
  return Play(kResign);
}

absl::Status GameInProgress::RunOutOfTime() {
  if (state_->SidesIn() > 2) return Resign();
  return Forfeit(absl::StrCat(TitleOf(state_->ToMove()), " ran out of time"));
}

absl::Status GameInProgress::Forfeit(std::string_view reason) {
  return End(OpponentsOf(state_->ToMove()), reason);
}

absl::Status GameInProgress::CallDraw(std::string_view reason) { return End({}, reason); }

absl::Status GameInProgress::OfferDraw() {
  return Open({Offer::Kind::kDraw, state_->ToMove()}, OpponentsOf(state_->ToMove()));
}

absl::Status GameInProgress::Propose(Offer offer) {
  return Open(offer, OpponentsOf(offer.by) & humans_);
}

std::optional<Offer> GameInProgress::offer() const {
  return yet_to_answer_.empty() ? std::nullopt : std::optional(offer_);
}

std::optional<Player> GameInProgress::ToAnswer() const {
  if (yet_to_answer_.empty()) return std::nullopt;
  return std::countr_zero(yet_to_answer_.bits());
}

void GameInProgress::Answer(bool accepts) {
  assert(ToAnswer().has_value());
  yet_to_answer_ = accepts ? yet_to_answer_ - PlayerSet::Only(*ToAnswer()) : PlayerSet();
  if (accepts && yet_to_answer_.empty()) Agree();
}

std::optional<size_t> GameInProgress::PliesSinceOffer(Offer::Kind kind) const {
  const std::optional<size_t> ply = offered_at_[static_cast<int>(kind)];
  if (!ply.has_value() || *ply > state_->played().size()) return std::nullopt;
  return state_->played().size() - *ply;
}

absl::StatusOr<std::vector<MoveView>> GameInProgress::Undo() {
  std::vector<MoveView> taken;
  const std::span<const MoveView> own = state_->played().subspan(start_->played().size());
  const auto last = std::find_if(own.rbegin(), own.rend(), [this](const MoveView& move) {
    return humans_.contains(move.player);
  });
  if (last == own.rend() && !ending_) return BadInput("there is no move of yours to take back");
  // How the computers settled it among themselves is nothing that a person would want to undo.
  if (last != own.rend() && (!ending_ || HumansAreOut()))
    taken.assign(std::prev(last.base()), own.end());
  taken_back_.push_back({taken, std::exchange(ending_, std::nullopt), clock_});
  for (size_t i = 0; i < taken.size(); ++i) state_->Undo();
  if (clock_.has_value()) clock_->TakeBack(taken.size());
  yet_to_answer_ = {};
  return taken;
}

absl::StatusOr<std::vector<MoveView>> GameInProgress::Redo() {
  if (taken_back_.empty()) return BadInput("there is nothing to redo");
  TakenBack last = std::move(taken_back_.back());
  taken_back_.pop_back();
  for (const MoveView& move : last.moves) state_->Make(move);
  ending_ = std::move(last.ending);
  clock_ = std::move(last.clock);
  yet_to_answer_ = {};
  return std::move(last.moves);
}

void GameInProgress::Restart(const GameState& start) {
  GameInProgress next(start, humans_);
  next.clock_ = clock_;
  if (next.clock_.has_value()) next.clock_->Reset();
  *this = std::move(next);
}

absl::Status GameInProgress::CheckGoesOn() const {
  const std::optional<GameResult> result = Result();
  return result.has_value() ? BadInput("the game is over (", result->reason, ")")
                            : absl::OkStatus();
}

void GameInProgress::Moved() {
  if (clock_.has_value()) clock_->Press(state_->played().back().player);
  yet_to_answer_ = {};
  taken_back_.clear();
}

absl::Status GameInProgress::End(PlayerSet winners, std::string_view reason) {
  RETURN_IF_ERROR(CheckGoesOn());
  ending_ = {winners, std::string(reason)};
  yet_to_answer_ = {};
  taken_back_.clear();
  return absl::OkStatus();
}

absl::Status GameInProgress::Open(Offer offer, PlayerSet to_answer) {
  RETURN_IF_ERROR(CheckGoesOn());
  offer_ = offer;
  offered_at_[static_cast<int>(offer.kind)] = state_->played().size();
  yet_to_answer_ = to_answer & state_->PlayersIn();
  if (yet_to_answer_.empty()) Agree();
  return absl::OkStatus();
}

void GameInProgress::Agree() {
  (offer_.kind == Offer::Kind::kDraw
       ? CallDraw("agreed")
       : End(OpponentsOf(offer_.by), absl::StrCat(TitleOf(offer_.by), " resigned")))
      .IgnoreError();
}

// A partner who is out wins with the one who is in.
PlayerSet GameInProgress::OpponentsOf(Player player) const {
  return state_->WithPartners(state_->PlayersIn()) - state_->TeamOf(player);
}

}  // namespace crownhead
