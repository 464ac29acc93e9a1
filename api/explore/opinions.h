// What the engine and the book make of each move of a position.

#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "engine/game_state.h"

namespace crownhead::explore {

struct Opinion {
  AnalysisLine line;
  std::optional<Score> book;
};

// The engine's best first. With no limit in the request, it takes about a tenth of a second.
// `book` may be null.
absl::StatusOr<std::vector<Opinion>> OpinionsOf(const GameState& game, Analyst& analyst,
                                                SearchRequest request, const Book* book);

// Null if there is none.
const Opinion* OpinionOn(const std::vector<Opinion>& opinions, std::string_view move);

// The keys `score`, `outcome`, `score_text`, `book` and `book_text`.
Json OpinionJson(const GameState& game, const Opinion* opinion);

}  // namespace crownhead::explore
