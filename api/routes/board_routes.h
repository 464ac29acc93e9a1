// The routes that answer at once, from the rules alone.

#pragma once

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead::routes {

// Every game, with its board and its rules, and the server's limits.
absl::StatusOr<Json> GamesRoute(const Fields& fields);
// A game as it stands.
absl::StatusOr<Json> StateRoute(const Fields& fields);
// The state once it is back at the last turn of one of `humans`, or its player to move has
// resigned.
absl::StatusOr<Json> UndoRoute(const Fields& fields);
absl::StatusOr<Json> ResignRoute(const Fields& fields);
// How a move that has begun with the squares of `route` may go on, or what a typed `text` means.
absl::StatusOr<Json> EnterRoute(const Fields& fields);
// The state of a board that is given piece by piece.
absl::StatusOr<Json> SetUpRoute(const Fields& fields);

// `game` is any game of the move's variant, and `board` its board.
Json MoveJson(const GameState& game, const BoardView& board, const MoveView& move);

}  // namespace crownhead::routes
