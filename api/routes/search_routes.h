// The routes that analyse.

#pragma once

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/routes/request.h"
#include "api/routes/task.h"

namespace crownhead::routes {

// The best lines, after each depth.
absl::StatusOr<Task> AnalyzeRoute(const Fields& fields, const EngineOptions& options);

}  // namespace crownhead::routes
