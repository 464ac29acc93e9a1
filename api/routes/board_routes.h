// The routes that answer at once, from the rules alone.

#ifndef API_ROUTES_BOARD_ROUTES_H_
#define API_ROUTES_BOARD_ROUTES_H_

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead::web {

// Every game, with its board and its rules, and the server's limits.
Json GamesRoute();
// A game as it stands.
absl::StatusOr<Json> StateRoute(const Fields& fields);
// How a move that has begun with the squares of `route` may go on, or what a typed `text` means.
absl::StatusOr<Json> EnterRoute(const Fields& fields);
// The state of a board that is given piece by piece.
absl::StatusOr<Json> SetUpRoute(const Fields& fields);

// `game` is any game of the move's variant, and `board` its board.
Json MoveJson(const GameState& game, const BoardView& board, const MoveView& move);

}  // namespace crownhead::web

#endif  // API_ROUTES_BOARD_ROUTES_H_
