// The analysis of one position, as people read it.

#pragma once

#include "absl/status/status.h"
#include "api/analyst.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "search/request.h"
#include "tools/cli/command.h"

namespace crownhead::cli {

// The board, a table that grows as the search deepens, and the conclusion.
absl::Status PrintSearch(const VariantInfo& info, Analyst& analyst, const GameState& game,
                         const SearchRequest& request, const Console& console);

// For a solved game: the value of each move, on the board and in a list.
absl::Status PrintLookUp(Analyst& analyst, const GameState& game, const SearchRequest& request,
                         const Console& console);

}  // namespace crownhead::cli
