#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/play/game_clock.h"
#include "engine/game_state.h"
#include "engine/player.h"
#include "engine/views.h"

namespace crownhead {

// A way to end the game that needs the opponents' consent.
struct Offer {
  enum class Kind : uint8_t { kDraw, kResignation };

  Kind kind = Kind::kDraw;
  Player by = 0;
};

// A game that people and computers are playing: whose turn it is, and all that they can do besides
// move. Every front end plays through one of these.
class GameInProgress {
 public:
  // Moves that were played before `start` count for the draw rules, but cannot be taken back.
  explicit GameInProgress(const GameState& start, PlayerSet humans = {})
      : start_(start.Clone()), state_(start.Clone()), humans_(humans) {}

  // A game that was put aside. Its moves can be taken back, after the first `opening_plies`, and so
  // can a `result` that the board does not show.
  static GameInProgress Resumed(const GameState& game, PlayerSet humans,
                                const std::optional<GameResult>& result = std::nullopt,
                                size_t opening_plies = 0);

  const GameState& state() const { return *state_; }
  // On the board or off it. Nothing while the game goes on.
  std::optional<GameResult> Result() const { return ending_ ? ending_ : state_->Result(); }
  bool has_begun() const { return state_->played().size() > start_->played().size(); }

  PlayerSet humans() const { return humans_; }
  void Seat(PlayerSet humans) {
    humans_ = humans;
    yet_to_answer_ = {};
  }
  bool IsHumansTurn() const { return !Result() && humans_.contains(state_->ToMove()); }
  // Whether people began the game, and only computers are left in it.
  bool HumansAreOut() const { return !humans_.empty() && (humans_ & state_->PlayersIn()).empty(); }

  const std::optional<GameClock>& clock() const { return clock_; }
  void SetClock(std::optional<GameClock> clock) { clock_ = std::move(clock); }
  std::optional<Clock> ClockToMove() const;
  // The player to move has used this much time. Returns whether they still have the turn.
  bool Spend(Seconds time);

  // These fail, and change nothing, once the game is over.
  absl::Status CheckGoesOn() const;
  absl::Status Play(std::string_view typed);
  absl::Status Play(const MoveView& move);
  // The player to move gives up. With two players that ends the game, and with more it is a move.
  absl::Status Resign();
  // With two players, either may do so at any time.
  absl::Status Resign(Player player);
  // The side to move loses, or among three sides the player is out.
  absl::Status RunOutOfTime();
  // The whole side to move loses, for a reason such as a crash.
  absl::Status Forfeit(std::string_view reason);
  // A referee calls the game drawn.
  absl::Status CallDraw(std::string_view reason);

  // The player to move offers a draw. Each opponent who is still in must accept, in turn.
  absl::Status OfferDraw();
  // The computers make an offer, which only the people among their opponents have yet to accept.
  absl::Status Propose(Offer offer);
  // These have a value while an offer is open. A move declines it.
  std::optional<Offer> offer() const;
  std::optional<Player> ToAnswer() const;
  // For ToAnswer(), who must exist.
  void Answer(bool accepts);
  // Nothing if none of this kind has been made.
  std::optional<size_t> PliesSinceOffer(Offer::Kind kind) const;
  // For a host that makes the game afresh at each turn.
  void RecallOffer(Offer::Kind kind, size_t ply) { offered_at_[static_cast<int>(kind)] = ply; }

  // Takes back an ending off the board, or else the moves since a person last had the turn, which
  // it returns. Fails if there is neither.
  absl::StatusOr<std::vector<MoveView>> Undo();
  // Reverses the last Undo, and returns the moves. Fails if anything has happened since.
  absl::StatusOr<std::vector<MoveView>> Redo();
  // From the same start, or another, with the same people and time control.
  void Restart() { Restart(*start_); }
  void Restart(const GameState& start);

 private:
  struct TakenBack {
    std::vector<MoveView> moves;
    std::optional<GameResult> ending;
    std::optional<GameClock> clock;
  };

  void Moved();
  absl::Status End(PlayerSet winners, std::string_view reason);
  absl::Status Open(Offer offer, PlayerSet to_answer);
  void Agree();
  PlayerSet OpponentsOf(Player player) const;
  std::string_view TitleOf(Player player) const { return state_->players()[player].title; }

  std::unique_ptr<GameState> start_;
  std::unique_ptr<GameState> state_;
  PlayerSet humans_;
  std::optional<GameResult> ending_;  // One that the board does not show.
  std::optional<GameClock> clock_;
  std::vector<TakenBack> taken_back_;

  Offer offer_;
  PlayerSet yet_to_answer_;
  // By Offer::Kind: how many moves had been played at the last one.
  std::array<std::optional<size_t>, 2> offered_at_;
};

}  // namespace crownhead
