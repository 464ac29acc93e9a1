// A review in the forms that programs read.

#pragma once

#include <string>

#include "api/json.h"
#include "api/records/filed_game.h"
#include "api/review/review.h"

namespace crownhead::review {

// The game with all that it had, and the review's marks, comments and better lines.
std::string PdnReport(FiledGame game, const GameReview& review);

Json JsonReport(const FiledGame& game, const GameReview& review);

}  // namespace crownhead::review
