// The routes of practice. The client stores the text of `progress`, and says what day it is.

#pragma once

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/routes/task.h"

namespace crownhead::routes {

// What there is to practise, and how each puzzle stands.
absl::StatusOr<Json> PracticeRoute(const Fields& fields);
// The progress, once a puzzle has been solved or missed.
absl::StatusOr<Json> PractisedRoute(const Fields& fields);

// The puzzle in a file's problem.
absl::StatusOr<Task> PoseRoute(const Fields& fields, const EngineOptions& options);
// At a `puzzle` that has got as far as `moves`: the answer to a move, a hint, and the solution.
absl::StatusOr<Task> AttemptRoute(const Fields& fields, const EngineOptions& options);
absl::StatusOr<Task> ClueRoute(const Fields& fields, const EngineOptions& options);
absl::StatusOr<Task> SolutionRoute(const Fields& fields, const EngineOptions& options);

}  // namespace crownhead::routes
