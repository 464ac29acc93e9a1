#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <stop_token>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/play/game_in_progress.h"
#include "api/play/levels.h"
#include "engine/game_state.h"
#include "engine/views.h"
#include "search/clock.h"

namespace crownhead {

struct Decision {
  MoveView move;
  // What the search made of the move. A forced move is played without one.
  std::optional<Score> score;
  int depth = 0;
  uint64_t nodes = 0;
  Analysis analysis;
  // Then there was no search, and the analysis has just the move and the book's score.
  bool is_from_book = false;
};

// Turns an Analyst's searches into moves, in a given style.
class ComputerPlayer {
 public:
  ComputerPlayer(Analyst& analyst, const PlayingStyle& style, uint64_t seed)
      : analyst_(analyst), style_(style), random_(seed) {}

  // Fails if the game is over. For a caller who follows its `progress`, it searches even a forced
  // move, though only briefly if its time is limited.
  absl::StatusOr<Decision> Decide(const GameState& game, std::stop_token stop = {},
                                  const Analyst::Progress& progress = nullptr);
  // The same, within the time that the player's clock allows, if there is one.
  absl::StatusOr<Decision> Decide(const GameInProgress& game, std::stop_token stop = {});

 private:
  absl::StatusOr<Decision> Think(const GameState& game, const std::optional<Clock>& clock,
                                 std::stop_token stop, const Analyst::Progress& progress);

  Analyst& analyst_;
  PlayingStyle style_;
  std::mt19937_64 random_;
};

}  // namespace crownhead
