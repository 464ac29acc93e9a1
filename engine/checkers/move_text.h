// Moves as PDN writes them: `11-15`, `15x22`, `26x17x10x1`, or with letters `c3-d4` and `d4:f6`.
// `routes` are the position's LegalRoutes.

#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/checkers/position.h"
#include "engine/checkers/route.h"
#include "engine/checkers/square_text.h"
#include "engine/notation.h"
#include "engine/views.h"

namespace crownhead::checkers {

// Squares may be joined by `-`, `x`, `:` or spaces, whatever the move. A capture may leave out
// squares on its way if one move fits, but text that is a whole route always means that route.
// With letters, the first square may be just its file, as in `cd4`.
absl::StatusOr<Move> ParseMove(const Position& position, std::span<const Route> routes,
                               bool flying_kings, std::string_view text, Style style = {});

// The same, but every move that fits. There is at least one.
absl::StatusOr<std::vector<Meaning<Move>>> MeaningsOf(const Position& position,
                                                      std::span<const Route> routes,
                                                      bool flying_kings, std::string_view text,
                                                      Style style = {});

// Of the routes that make a legal move, describes the one with the lowest square numbers.
MoveView DescribeMove(const Position& position, std::span<const Route> routes, Move move,
                      Style style = {});

}  // namespace crownhead::checkers
