// The routes of the opening explorer.

#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/routes/task.h"

namespace crownhead::routes {

// A PDN file in a form that ExploreRoute goes through many times as fast.
absl::StatusOr<Json> IndexRoute(const Fields& query, std::string_view file);
// What was played from a position, in a PDN file or its index.
absl::StatusOr<Json> ExploreRoute(const Fields& query, std::string_view file);
// The engine's score and the book's, for every move.
absl::StatusOr<Task> OpinionsRoute(const Fields& fields, const EngineOptions& options);

}  // namespace crownhead::routes
