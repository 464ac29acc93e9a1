// The routes of a game in progress: all that its players can do besides move.

#pragma once

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/routes/task.h"

namespace crownhead::routes {

// The state once it is back at the last turn of one of `humans`, a `player` has resigned, or the
// player to move has run out of time.
absl::StatusOr<Json> UndoRoute(const Fields& fields);
absl::StatusOr<Json> ResignRoute(const Fields& fields);
absl::StatusOr<Json> TimeUpRoute(const Fields& fields);

// The computer's move at a level.
absl::StatusOr<Task> MoveRoute(const Fields& fields, const EngineOptions& options);
// What the computers offer as a turn begins, and what they say to a draw from the player to move.
absl::StatusOr<Task> OfferRoute(const Fields& fields, const EngineOptions& options);
absl::StatusOr<Task> DrawRoute(const Fields& fields, const EngineOptions& options);
// Advice on the next move, and on the last by one of `humans`.
absl::StatusOr<Task> HintRoute(const Fields& fields, const EngineOptions& options);
absl::StatusOr<Task> WhyRoute(const Fields& fields, const EngineOptions& options);

}  // namespace crownhead::routes
