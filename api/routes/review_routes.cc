#include "api/routes/review_routes.h"

#include <cstddef>
#include <string>
#include <vector>

#include "api/records/filed_game.h"
#include "api/review/habits.h"
#include "api/review/reports.h"
#include "api/review/review.h"
#include "api/routes/kept_review.h"
#include "api/routes/limits.h"
#include "api/routes/searching.h"
#include "api/routes/state_json.h"
#include "api/routes/terms.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {

absl::StatusOr<Task> ReviewRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(FiledGame filed, ReadFiledGame(fields));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(fields));
  ASSIGN_OR_RETURN(const bool by_ballot, fields.Flag("by_ballot"));
  const bool is_balloted = fields.Has("by_ballot") ? by_ballot : fields.Has("ballot");
  if (fields.Has("by_ballot")) filed.record.Set(review::kBallotedTag, "no");
  const size_t plies = filed.replayed.moves.size();
  if (plies == 0) return BadInput("there are no moves to review");
  if (limits.time.has_value() && *limits.time * plies > kMostReviewTime)
    return BadInput("a review may take ", kMostReviewTime.count(), " s at most");
  return [=](const std::stop_token& stop, const Send& send) -> absl::Status {
    ASSIGN_OR_RETURN(const auto analyst, filed.variant->CreateAnalyst(options));
    size_t done = 0;
    const auto on_move = [&] { send({{"reviewed", ++done}, {"plies", plies}, {"done", false}}); };
    ASSIGN_OR_RETURN(
        const review::GameReview reviewed,
        review::Review(
            filed, *analyst,
            {.limits = limits, .stop = stop, .on_move = on_move, .is_balloted = is_balloted}));
    Json json = JsonReport(filed, reviewed);
    const BoardView board = filed.replayed.new_game->Board();
    for (size_t ply = 0; const review::ReviewedMove& move : reviewed.moves) {
      json["moves"][ply++]["better_route"] =
          move.is_error() ? SquaresJson(board, move.better->moves[0].route) : Json();
    }
    json.update({{"warnings", analyst->TakeWarnings()}, {"done", true}});
    send(json);
    return absl::OkStatus();
  };
}

absl::StatusOr<Json> HabitsRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const std::vector<KeptReview> games, ReadKeptReviews(fields));
  ASSIGN_OR_RETURN(const auto name, fields.Text("player"));
  review::Habits habits(name.value_or(""));
  for (const auto& [game, reviewed, seats] : games) {
    for (Player player = 0; player < game.variant->info().players; ++player) {
      if (seats.contains(player)) habits.Add(game, reviewed, player);
    }
  }
  return habits.ToJson();
}

}  // namespace crownhead::routes
