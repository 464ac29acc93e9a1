// The analysis of one position, as people read it.

#pragma once

#include "absl/status/status.h"
#include "api/analyst.h"
#include "api/study/explanation.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "search/request.h"
#include "tools/cli/command.h"

namespace crownhead::cli {

inline constexpr Flag kExplainFlag = {
    "explain", "", "Add the whole line, with its only moves, the best tries and what it does."};

// What the line does, the line itself, and what its marks mean.
void PrintExplanation(const GameState& game, const study::Explanation& explanation,
                      const Console& console);

// The best line of an analysis, played to the end if it is proved. That may take as long again as
// the request's time. Only if it `annotates` is a draw followed further, and are there marks and
// tries.
absl::StatusOr<study::Explanation> FollowBestLine(const VariantInfo& info, Analyst& analyst,
                                                  const GameState& game, const Analysis& analysis,
                                                  const SearchRequest& request, bool annotates);

// The board, a table that grows as the search deepens, and the conclusion.
absl::Status PrintSearch(const VariantInfo& info, Analyst& analyst, const GameState& game,
                         const SearchRequest& request, bool explains, const Console& console);

// For a solved game: the value of each move, on the board and in a list.
absl::Status PrintLookUp(const VariantInfo& info, Analyst& analyst, const GameState& game,
                         const SearchRequest& request, bool explains, const Console& console);

}  // namespace crownhead::cli
