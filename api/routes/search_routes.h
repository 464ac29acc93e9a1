// The routes that search.

#pragma once

#include <functional>
#include <stop_token>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/routes/request.h"

namespace crownhead::routes {

// A search that has been checked and is ready to run. It sends one object after another, of which
// the last has `"done": true`, and ends soon after a stop.
using Send = std::function<void(const Json&)>;
using Task = std::function<absl::Status(const std::stop_token&, const Send&)>;

// The computer's move at a level.
absl::StatusOr<Task> MoveRoute(const Fields& fields, const EngineOptions& options);
// The best lines, after each depth.
absl::StatusOr<Task> AnalyzeRoute(const Fields& fields, const EngineOptions& options);
// Progress, and then the review of the moves.
absl::StatusOr<Task> ReviewRoute(const Fields& fields, const EngineOptions& options);

}  // namespace crownhead::routes
