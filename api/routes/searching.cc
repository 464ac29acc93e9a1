#include "api/routes/searching.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>

#include "api/routes/limits.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {

absl::StatusOr<Limits> ReadLimits(const Fields& fields) {
  ASSIGN_OR_RETURN(
      const auto milliseconds,
      fields.Integer("time_ms", 1, std::chrono::milliseconds(kMostSearchTime).count()));
  ASSIGN_OR_RETURN(const auto depth, fields.Integer("depth", 1, kMaxDepth));
  ASSIGN_OR_RETURN(const auto nodes, fields.Integer("nodes", 1, int64_t{1} << 53));
  Limits limits;
  if (milliseconds.has_value()) limits.time = std::chrono::milliseconds(*milliseconds);
  if (depth.has_value()) limits.depth = static_cast<int>(*depth);
  if (nodes.has_value()) limits.nodes = *nodes;
  return limits;
}

absl::StatusOr<OpenGame> ReadOpenGame(const Fields& fields) {
  ASSIGN_OR_RETURN(RequestedGame game, ReadGame(fields));
  if (const std::optional<GameResult> result = game.state->Result())
    return BadInput("the game is over (", result->reason, ")");
  return OpenGame{game.variant, std::move(game.state)};
}

Task Asking(const Variant& variant, const EngineOptions& options,
            std::function<absl::StatusOr<Json>(Analyst&, const std::stop_token&)> ask) {
  return [&variant, options, ask = std::move(ask)](const std::stop_token& stop,
                                                   const Send& send) -> absl::Status {
    ASSIGN_OR_RETURN(const auto analyst, variant.CreateAnalyst(options));
    ASSIGN_OR_RETURN(Json json, ask(*analyst, stop));
    json.update({{"warnings", analyst->TakeWarnings()}, {"done", true}});
    send(json);
    return absl::OkStatus();
  };
}

}  // namespace crownhead::routes
