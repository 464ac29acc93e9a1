#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/game_state.h"
#include "engine/player.h"
#include "engine/views.h"

namespace crownhead {

// A game that people and computers are playing: whose turn it is, and all that they can do besides
// move. Every front end plays through one of these.
class GameInProgress {
 public:
  // Moves that were played before `start` count for the draw rules, but cannot be taken back.
  explicit GameInProgress(const GameState& start, PlayerSet humans = {})
      : start_(start.Clone()), state_(start.Clone()), humans_(humans) {}

  // A game that was put aside. All its moves can be taken back, and so can a `result` that the
  // board does not show.
  static GameInProgress Resumed(const GameState& game, PlayerSet humans,
                                const std::optional<GameResult>& result = std::nullopt);

  const GameState& state() const { return *state_; }
  // On the board or off it. Nothing while the game goes on.
  std::optional<GameResult> Result() const { return ending_ ? ending_ : state_->Result(); }
  bool has_begun() const { return state_->played().size() > start_->played().size(); }

  PlayerSet humans() const { return humans_; }
  void Seat(PlayerSet humans) { humans_ = humans; }
  bool IsHumansTurn() const { return !Result() && humans_.contains(state_->ToMove()); }
  // Whether people began the game, and only computers are left in it.
  bool HumansAreOut() const { return !humans_.empty() && (humans_ & state_->PlayersIn()).empty(); }

  // These fail, and change nothing, once the game is over.
  absl::Status Play(std::string_view typed);
  absl::Status Play(const MoveView& move);
  // The player to move gives up. With two players that ends the game, and with more it is a move.
  absl::Status Resign();
  // The whole side to move loses, for a reason such as a crash.
  absl::Status Forfeit(std::string_view reason);
  // A referee calls the game drawn.
  absl::Status CallDraw(std::string_view reason);

  // The player to move offers a draw. Each opponent who is still in must accept, in turn.
  absl::Status OfferDraw();
  // Nothing if no offer is open. A move withdraws one.
  std::optional<Player> ToAnswer() const;
  // For ToAnswer(), who must exist.
  void AnswerDraw(bool accepts);

  // Takes back an ending off the board, or else the moves since a person last had the turn, which
  // it returns. Fails if there is neither.
  absl::StatusOr<std::vector<MoveView>> Undo();
  void Restart() { *this = GameInProgress(*start_, humans_); }

 private:
  absl::Status CheckGoesOn() const;
  absl::Status End(PlayerSet winners, std::string_view reason);
  PlayerSet Opponents() const { return state_->PlayersIn() - state_->TeamOf(state_->ToMove()); }

  std::unique_ptr<GameState> start_;
  std::unique_ptr<GameState> state_;
  PlayerSet humans_;
  std::optional<GameResult> ending_;  // One that the board does not show.
  PlayerSet yet_to_answer_;
};

}  // namespace crownhead
