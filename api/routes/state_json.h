// A game as a board shows it. Squares and players are given by name.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/play/game_in_progress.h"
#include "engine/game_state.h"

namespace crownhead::routes {

Json SquaresJson(const BoardView& board, std::span<const int> squares);
Json PlayersJson(const GameState& game, PlayerSet players);
Json EntryJson(const BoardView& board, const MoveEntry& entry);
// `game` is any game of the move's variant, and `board` its board.
Json MoveJson(const GameState& game, const BoardView& board, const MoveView& move);

absl::StatusOr<Json> StateJson(const GameInProgress& game,
                               const std::vector<std::string>& warnings = {});

}  // namespace crownhead::routes
