// What the routes that search have in common.

#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/routes/task.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead::routes {

// From `time_ms`, `depth` and `nodes`.
absl::StatusOr<Limits> ReadLimits(const Fields& fields);

struct OpenGame {
  const Variant* variant;
  std::shared_ptr<const GameState> game;
};

// Fails if the game is over.
absl::StatusOr<OpenGame> ReadOpenGame(const Fields& fields);

// A task that has one answer.
Task Asking(const Variant& variant, const EngineOptions& options,
            std::function<absl::StatusOr<Json>(Analyst&, const std::stop_token&)> ask);

}  // namespace crownhead::routes
