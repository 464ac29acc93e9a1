// What the computer tells a player about their moves.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "engine/game_state.h"
#include "engine/player.h"

namespace crownhead {

// The game must not be over.
absl::StatusOr<std::string> SuggestMove(Analyst& adviser, const GameState& game);

// Compares the last move by one of `players` with the best: "b1 loses in 6; b2 draws." In a
// `solved` game it prefers the last move that threw away a win or a draw, if there was one.
absl::StatusOr<std::string> ExplainMove(Analyst& adviser, const GameState& game, PlayerSet players,
                                        bool solved);

}  // namespace crownhead
