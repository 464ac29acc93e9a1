#include "api/routes/kept_review.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <string>

#include "api/routes/limits.h"
#include "api/routes/terms.h"
#include "api/study/puzzle.h"
#include "engine/base/errors.h"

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
  const std::unique_ptr<GameState> state = game.replayed.new_game->Clone();
  for (const Fields& verdict : moves) {
    const record::Element& played = game.record.body[kept.moves.size()];
    review::ReviewedMove& move = kept.moves.emplace_back();
    move.position = state->PositionText();
    state->Make({.text = played.text, .value = played.value});
    move.move = state->played().back();
    move.round = played.round;
    move.opens_round = played.opens_round;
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

absl::StatusOr<std::vector<KeptReview>> ReadKeptReviews(const Fields& fields) {
  ASSIGN_OR_RETURN(const std::vector<Fields> games, fields.Objects("games"));
  ASSIGN_OR_RETURN(const auto player, fields.Text("player"));
  if (games.size() > kMostSummed) return BadInput("games may have ", kMostSummed, " items at most");
  std::vector<KeptReview> all;
  for (const Fields& one : games) {
    KeptReview& kept = all.emplace_back();
    ASSIGN_OR_RETURN(kept.game, ReadFiledGame(one));
    kept.game.record.number = static_cast<int>(all.size());
    ASSIGN_OR_RETURN(const Fields reviewed, one.Object("review"));
    ASSIGN_OR_RETURN(kept.review, ReadReview(reviewed, kept.game));
    ASSIGN_OR_RETURN(kept.seats, ReadPlayers(one, "humans", *kept.game.replayed.new_game));
    if (!one.Has("humans")) kept.seats = study::SeatsOf(kept.game, player.value_or(""));
  }
  return all;
}

}  // namespace crownhead::routes
