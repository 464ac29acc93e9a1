// The routes that prove: whole lines, and the check of a problem.

#pragma once

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/routes/task.h"
#include "api/study/explanation.h"
#include "engine/game_state.h"

namespace crownhead::routes {

// The best line, to its end if it is proved.
absl::StatusOr<Task> LineRoute(const Fields& fields, const EngineOptions& options);
// Whether a problem's recorded result is right.
absl::StatusOr<Task> ProblemRoute(const Fields& fields, const EngineOptions& options);

// An explanation with its `verdict` in words, and as the `nodes` of a tree of moves.
Json LineJson(const GameState& game, const study::Explanation& line);

}  // namespace crownhead::routes
