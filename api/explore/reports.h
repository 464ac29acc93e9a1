// An exploration in words, and as JSON. docs/explore.md has the keys.

#pragma once

#include <string>

#include "api/explore/explorer.h"
#include "api/json.h"
#include "engine/game_state.h"

namespace crownhead::explore {

// "812 of 5,656 games reached this position.", and what was left out.
std::string SummaryOf(const Exploration& found);

// "Banks - Tinsley, Detroit 1952: White won".
std::string CaptionOf(const GameState& position, const IndexedGame& game);

// `games`, the wins under each player's name, `draws`, `unfinished` and `opening`.
Json TallyJson(const GameState& position, const Tally& tally);

Json ExplorationJson(const GameState& position, const Exploration& found);

Json VisitJson(const GameState& position, const Visit& visit);

}  // namespace crownhead::explore
