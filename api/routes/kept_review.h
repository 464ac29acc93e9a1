// Reviews that a client has kept, and hands back.

#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "api/records/filed_game.h"
#include "api/review/review.h"
#include "api/routes/request.h"
#include "engine/player.h"

namespace crownhead::routes {

struct KeptReview {
  FiledGame game;             // Its number is its place in the list.
  review::GameReview review;  // With no better lines.
  PlayerSet seats;            // Its `humans`, or if it has none, those that `player` names.
};

// From `games` and `player`.
absl::StatusOr<std::vector<KeptReview>> ReadKeptReviews(const Fields& fields);

}  // namespace crownhead::routes
