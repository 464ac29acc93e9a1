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

// The same, but an error must be so much worse than the least that is marked.
Grade GradeBeyondDoubt(double loss, double doubt, int sides);

// From 0 to 100, for the mean loss of some moves.
double AccuracyOf(double mean_loss, int sides);

// The side that is winning, if any is.
std::optional<int> Leader(const Appraisal& appraisal);

// Whether a game that ends in such a position should not have had these winners.
bool Contradicts(const Appraisal& end, const Prospects& recorded);

std::vector<PlayerSummary> Summarize(std::span<const ReviewedMove> moves, int players, int sides);

std::optional<size_t> FindTurningPoint(std::span<const ReviewedMove> moves, int sides);

}  // namespace crownhead::review
