#include "api/routes/review_routes.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <vector>

#include "api/records/filed_game.h"
#include "api/review/habits.h"
#include "api/review/reports.h"
#include "api/review/review.h"
#include "api/routes/limits.h"
#include "api/routes/searching.h"
#include "api/routes/state_json.h"
#include "api/routes/terms.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

absl::StatusOr<Prospects> ReadProspects(const Fields& move, const char* key, int sides) {
  ASSIGN_OR_RETURN(Prospects prospects, move.Numbers(key));
  if (std::ssize(prospects) != sides ||
      !std::ranges::all_of(prospects, [](double share) { return share >= 0 && share <= 1; }))
    return BadInput(key, " must give the chances of ", sides, " sides, from 0 to 1");
  return prospects;
}

// From what the `review` route answered, without its better lines.
absl::StatusOr<review::GameReview> ReadReview(const Fields& fields, const FiledGame& game) {
  ASSIGN_OR_RETURN(const std::vector<Fields> moves, fields.Objects("moves"));
  if (moves.size() > game.record.body.size()) return BadInput("the review is of a longer game");
  const int sides = game.variant->info().sides;
  review::GameReview kept = {.opening = review::OpeningOf(game)};
  for (const Fields& verdict : moves) {
    const record::Element& played = game.record.body[kept.moves.size()];
    review::ReviewedMove& move = kept.moves.emplace_back(
        review::ReviewedMove{{.text = played.text, .player = played.player, .value = played.value},
                             played.round,
                             played.opens_round});
    ASSIGN_OR_RETURN(move.before.prospects, ReadProspects(verdict, "before", sides));
    ASSIGN_OR_RETURN(move.after.prospects, ReadProspects(verdict, "after", sides));
    ASSIGN_OR_RETURN(const auto grade, verdict.Text("grade"));
    const auto index =
        std::ranges::find(review::kGradeNames, grade.value_or("")) - review::kGradeNames.begin();
    if (index == std::ssize(review::kGradeNames))
      return BadInput("each move needs a review's grade");
    move.grade = static_cast<review::Grade>(index);
    const int side = played.player % sides;
    move.loss = std::max(move.before.prospects[side] - move.after.prospects[side], 0.0);
  }
  return kept;
}

}  // namespace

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
  ASSIGN_OR_RETURN(const std::vector<Fields> games, fields.Objects("games"));
  ASSIGN_OR_RETURN(const auto name, fields.Text("name"));
  if (games.size() > kMostSummed) return BadInput("games may have ", kMostSummed, " items at most");
  review::Habits habits(name.value_or(""));
  for (const Fields& one : games) {
    ASSIGN_OR_RETURN(FiledGame game, ReadFiledGame(one));
    ASSIGN_OR_RETURN(const auto seat, one.Text("player"));
    ASSIGN_OR_RETURN(const Player player, FindPlayer(*game.replayed.new_game, seat.value_or("")));
    ASSIGN_OR_RETURN(const Fields kept, one.Object("review"));
    ASSIGN_OR_RETURN(const review::GameReview reviewed, ReadReview(kept, game));
    game.record.number = habits.games() + 1;
    habits.Add(game, reviewed, player);
  }
  return habits.ToJson();
}

}  // namespace crownhead::routes
