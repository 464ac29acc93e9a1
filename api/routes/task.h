#pragma once

#include <functional>
#include <stop_token>

#include "absl/status/status.h"
#include "api/json.h"

namespace crownhead::routes {

// A search that has been checked and is ready to run. It sends one object after another, of which
// the last has `"done": true`, and ends soon after a stop.
using Send = std::function<void(const Json&)>;
using Task = std::function<absl::Status(const std::stop_token&, const Send&)>;

}  // namespace crownhead::routes
