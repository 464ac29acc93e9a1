// The routes that answer at once, from the rules alone.

#pragma once

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/routes/request.h"

namespace crownhead::routes {

// Every game, with its board and its rules, and the server's limits.
absl::StatusOr<Json> GamesRoute(const Fields& fields);
// The three-move openings.
absl::StatusOr<Json> BallotRoute(const Fields& fields);
// A game as it stands.
absl::StatusOr<Json> StateRoute(const Fields& fields);
// How a move that has begun with the squares of `route` may go on, or what a typed `text` means.
absl::StatusOr<Json> EnterRoute(const Fields& fields);
// The state of a board that is given piece by piece.
absl::StatusOr<Json> SetUpRoute(const Fields& fields);

}  // namespace crownhead::routes
