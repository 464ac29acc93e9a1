// Turning a won ending into a win.

#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/play/levels.h"
#include "engine/game_state.h"
#include "search/clock.h"
#include "search/request.h"

namespace crownhead {

// Stops at any win that a second depth confirms, and seeks no faster one.
absl::StatusOr<Analysis> SearchForAWin(Analyst& analyst, const GameState& game,
                                       SearchRequest request);

// Some wins take a hundred plies of only moves, which no search finds. This has the analyst solve
// such an ending, if the style and the clock leave time. Under a strict limit, what it takes comes
// out of `request`.
void SolveIfHard(Analyst& analyst, const GameState& game, const PlayingStyle& style,
                 const std::optional<Clock>& clock, SearchRequest& request);

}  // namespace crownhead
