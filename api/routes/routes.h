// All that the page can ask, as functions from JSON to JSON. They keep nothing between calls and
// start no thread of their own, so any host can serve them. docs/routes.md has their keys.

#pragma once

#include <chrono>
#include <span>
#include <string_view>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/routes/task.h"

namespace crownhead::routes {

// It has just one of the three functions.
struct Route {
  std::string_view name;
  // Answers at once.
  absl::StatusOr<Json> (*answer)(const Fields&) = nullptr;
  // The same, about the bytes of a file.
  absl::StatusOr<Json> (*read)(const Fields&, std::string_view file) = nullptr;
  // Gives a search, for the host to run and to stop after `most_time`.
  absl::StatusOr<Task> (*search)(const Fields&, const EngineOptions&) = nullptr;
  std::chrono::seconds most_time{};
  bool takes_input = true;
};

std::span<const Route> AllRoutes();

}  // namespace crownhead::routes
