// What a review makes of its numbers.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "api/review/review.h"

namespace crownhead::review {

// Of a move that there was a choice about, in a game of so many sides.
Grade GradeOf(double loss, int sides);

std::vector<PlayerSummary> Summarize(std::span<const ReviewedMove> moves, int players, int sides);

std::optional<size_t> FindTurningPoint(std::span<const ReviewedMove> moves, int sides);

}  // namespace crownhead::review
