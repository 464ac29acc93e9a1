#include "api/routes/routes.h"

#include <optional>

#include "absl/strings/numbers.h"
#include "api/routes/board_routes.h"
#include "api/routes/explore_routes.h"
#include "api/routes/file_routes.h"
#include "api/routes/limits.h"
#include "api/routes/play_routes.h"
#include "api/routes/practice_routes.h"
#include "api/routes/review_routes.h"
#include "api/routes/search_routes.h"
#include "api/routes/study_routes.h"
#include "engine/base/errors.h"

namespace crownhead::routes {
namespace {

absl::StatusOr<Json> Import(const Fields& query, std::string_view file) {
  ASSIGN_OR_RETURN(const Variant* usual, ReadVariant(query));
  ASSIGN_OR_RETURN(const auto text, query.Text("number"));
  int number = 0;
  if (text && !absl::SimpleAtoi(*text, &number)) return BadInput("number must be a whole number");
  ASSIGN_OR_RETURN(const auto encoding, query.Text("encoding"));
  return ImportRoute(file, *usual, text ? std::optional(number) : std::nullopt, encoding);
}

constexpr Route kRoutes[] = {
    {.name = "games", .answer = GamesRoute, .takes_input = false},
    {.name = "ballot", .answer = BallotRoute},
    {.name = "state", .answer = StateRoute},
    {.name = "enter", .answer = EnterRoute},
    {.name = "undo", .answer = UndoRoute},
    {.name = "resign", .answer = ResignRoute},
    {.name = "time-up", .answer = TimeUpRoute},
    {.name = "set-up", .answer = SetUpRoute},
    {.name = "import", .read = Import},
    {.name = "export", .answer = ExportRoute},
    {.name = "move", .search = MoveRoute, .most_time = kMostSearchTime},
    {.name = "offer", .search = OfferRoute, .most_time = kMostSearchTime},
    {.name = "draw", .search = DrawRoute, .most_time = kMostSearchTime},
    {.name = "hint", .search = HintRoute, .most_time = kMostSearchTime},
    {.name = "why", .search = WhyRoute, .most_time = kMostSearchTime},
    {.name = "analyze", .search = AnalyzeRoute, .most_time = kMostSearchTime},
    {.name = "review", .search = ReviewRoute, .most_time = kMostReviewTime},
    {.name = "habits", .answer = HabitsRoute},
    {.name = "index", .read = IndexRoute},
    {.name = "explore", .read = ExploreRoute},
    {.name = "opinions", .search = OpinionsRoute, .most_time = kMostSearchTime},
    {.name = "line", .search = LineRoute, .most_time = kMostSearchTime},
    {.name = "problem", .search = ProblemRoute, .most_time = kMostSearchTime},
    {.name = "practice", .answer = PracticeRoute},
    {.name = "practised", .answer = PractisedRoute},
    {.name = "pose", .search = PoseRoute, .most_time = kMostSearchTime},
    {.name = "attempt", .search = AttemptRoute, .most_time = kMostSearchTime},
    {.name = "clue", .search = ClueRoute, .most_time = kMostSearchTime},
    {.name = "solution", .search = SolutionRoute, .most_time = kMostSearchTime},
};

}  // namespace

std::span<const Route> AllRoutes() { return kRoutes; }

}  // namespace crownhead::routes
