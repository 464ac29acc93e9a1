#include "api/routes/practice_routes.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "api/routes/kept_review.h"
#include "api/routes/limits.h"
#include "api/routes/searching.h"
#include "api/routes/study_routes.h"
#include "api/routes/terms.h"
#include "api/study/exercise.h"
#include "api/study/progress.h"
#include "api/study/puzzle.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

using study::Day;
using study::Exercise;
using study::Progress;
using study::Puzzle;

struct Standing {
  Progress progress;
  Day today;

  Json ListJson(const std::vector<Puzzle>& puzzles) const {
    Json list = Json::array();
    for (const Puzzle& puzzle : puzzles) {
      list.emplace_back(PuzzleJson(puzzle))["state"] = progress.IsNew(puzzle)          ? "new"
                                                       : progress.IsDue(puzzle, today) ? "due"
                                                       : progress.IsDue(puzzle, Day::max())
                                                           ? "waiting"
                                                           : "learnt";
    }
    return list;
  }
};

absl::StatusOr<Standing> ReadStanding(const Fields& fields) {
  ASSIGN_OR_RETURN(const auto text, fields.Text("progress"));
  ASSIGN_OR_RETURN(const auto date, fields.Text("today"));
  const absl::StatusOr<Day> today = study::ParseDay(date.value_or(""));
  if (!today.ok()) return WithContext(today.status(), "today");
  absl::StatusOr<Progress> progress = text.has_value() ? Progress::Parse(*text) : Progress();
  if (!progress.ok()) return WithContext(progress.status(), "the progress cannot be read");
  return Standing{*std::move(progress), *today};
}

absl::StatusOr<Puzzle> ReadPuzzle(const Fields& fields) {
  if (!fields.Has("puzzle")) return BadInput("this route needs a puzzle");
  ASSIGN_OR_RETURN(const Fields puzzle, fields.Object("puzzle"));
  return study::ParsePuzzle(puzzle.json(), study::ShippedPuzzles());
}

absl::StatusOr<Task> AtExercise(const Fields& fields, const EngineOptions& options,
                                std::function<absl::StatusOr<Json>(Exercise&)> ask) {
  ASSIGN_OR_RETURN(const Puzzle puzzle, ReadPuzzle(fields));
  ASSIGN_OR_RETURN(const std::vector<std::string> moves, fields.Texts("moves"));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(fields));
  return Asking(*puzzle.variant, options,
                [=, ask = std::move(ask)](Analyst& analyst,
                                          const std::stop_token& stop) -> absl::StatusOr<Json> {
                  ASSIGN_OR_RETURN(
                      Exercise exercise,
                      Exercise::Begin(puzzle, analyst, {.limits = limits, .stop = stop}));
                  RETURN_IF_ERROR(exercise.Resume(moves));
                  return ask(exercise);
                });
}

}  // namespace

absl::StatusOr<Json> PracticeRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const Standing standing, ReadStanding(fields));
  ASSIGN_OR_RETURN(const std::vector<KeptReview> games, ReadKeptReviews(fields));
  ASSIGN_OR_RETURN(const std::vector<Fields> objects, fields.Objects("puzzles"));
  std::vector<Puzzle> mistakes;
  for (const auto& [game, review, seats] : games) {
    for (Puzzle& puzzle : study::MistakesOf(game, review, seats))
      mistakes.push_back(std::move(puzzle));
  }
  std::vector<Puzzle> given;
  for (const Fields& object : objects) {
    ASSIGN_OR_RETURN(given.emplace_back(), study::ParsePuzzle(object.json(), {}));
  }
  Json json;
  json["summary"] = SummaryJson(standing.progress.SumUp(standing.today));
  json["due"] = standing.ListJson(standing.progress.Due(standing.today));
  json["shipped"] = standing.ListJson(study::ShippedPuzzles());
  json["mistakes"] = standing.ListJson(mistakes);
  json["puzzles"] = standing.ListJson(given);
  return json;
}

absl::StatusOr<Json> PractisedRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(Standing standing, ReadStanding(fields));
  ASSIGN_OR_RETURN(const Puzzle puzzle, ReadPuzzle(fields));
  ASSIGN_OR_RETURN(const bool is_missed, fields.Flag("missed"));
  const std::optional<Day> due = standing.progress.Record(puzzle, is_missed, standing.today);
  Json json;
  json["progress"] = standing.progress.Text();
  json["due"] = due.has_value() ? Json(study::DayText(*due)) : Json();
  return json;
}

absl::StatusOr<Task> PoseRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(FiledGame filed, ReadFiledGame(fields));
  ASSIGN_OR_RETURN(const auto number, fields.Integer("number", 1, kMostGames));
  filed.record.number = static_cast<int>(number.value_or(1));
  return Asking(*filed.variant, options,
                [=](Analyst& analyst, const std::stop_token& stop) -> absl::StatusOr<Json> {
                  ASSIGN_OR_RETURN(const std::optional<Puzzle> puzzle,
                                   study::PoseProblem(filed, analyst, {.stop = stop}));
                  Json json;
                  json["puzzle"] = puzzle.has_value() ? PuzzleJson(*puzzle) : Json();
                  return json;
                });
}

absl::StatusOr<Task> AttemptRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const auto move, fields.Text("move"));
  if (!move.has_value()) return BadInput("an attempt needs a move");
  return AtExercise(fields, options, [move](Exercise& exercise) -> absl::StatusOr<Json> {
    ASSIGN_OR_RETURN(const study::Answer answer, exercise.Play(*move));
    return AnswerJson(answer);
  });
}

absl::StatusOr<Task> ClueRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const auto step, fields.Integer("step", 1, study::kHintSteps));
  return AtExercise(fields, options, [step](Exercise& exercise) -> absl::StatusOr<Json> {
    ASSIGN_OR_RETURN(const study::Hint hint, exercise.HintAt(static_cast<int>(step.value_or(1))));
    Json json = HintJson(hint);
    json["is_miss"] = hint.step >= study::kTellingHint;
    return json;
  });
}

absl::StatusOr<Task> SolutionRoute(const Fields& fields, const EngineOptions& options) {
  return AtExercise(fields, options, [](Exercise& exercise) -> absl::StatusOr<Json> {
    ASSIGN_OR_RETURN(const study::Explanation line, exercise.Solution());
    return LineJson(exercise.game(), line);
  });
}

}  // namespace crownhead::routes
