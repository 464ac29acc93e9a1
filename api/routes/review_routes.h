// The routes that find where games were lost.

#pragma once

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/routes/task.h"

namespace crownhead::routes {

// Progress, and then the review of the moves.
absl::StatusOr<Task> ReviewRoute(const Fields& fields, const EngineOptions& options);
// Where a player goes wrong, from the reviews that the client has kept.
absl::StatusOr<Json> HabitsRoute(const Fields& fields);

}  // namespace crownhead::routes
