// Checks the result that a collection records for a problem.
//
//   ASSIGN_OR_RETURN(const CheckedProblem problem, CheckProblem(filed, analyst, {.request = r}));
//   Json json = ProblemJson(problem);

#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/records/filed_game.h"
#include "api/study/explanation.h"
#include "api/study/findings.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "search/request.h"

namespace crownhead::study {

// A problem with no recorded result is sound once its outcome is proved.
enum class Verdict : uint8_t { kSound, kWrong, kUnproved };

std::string_view Name(Verdict verdict);

struct ProblemOptions {
  // Its nodes and time are for one problem. With neither, a few seconds' nodes. A stop, by its
  // `stop` or by a poll, leaves what has been proved by then.
  SearchRequest request;
  // If not, `keys` has only the move that proved the outcome, and what the tables tell.
  bool seeks_every_key = true;
  // Whether a proved outcome gets its whole line, which costs about a second more.
  bool explains = false;
};

struct CheckedProblem {
  int number = 0;     // In its file, from 1.
  std::string title;  // The record's own words, which may be anything.
  const Variant* variant = nullptr;
  std::shared_ptr<const GameState> game;
  std::optional<Outcome> recorded;  // For the player to move.
  Findings findings;
  Verdict verdict = Verdict::kUnproved;
  // The first move of the record's solution, if it has one and that is proved to lose the outcome.
  std::optional<std::string> bad_solution;
  std::optional<Explanation> explanation;
  bool ran_out_of_memory = false;
  uint64_t nodes = 0;
  std::chrono::duration<double> time{};
};

// What the file says of the problem's position, for the player to move there.
std::optional<Outcome> RecordedOutcome(const FiledGame& filed, const GameState& game);

// The problem is the record's set-up position, or with none, where its moves end. The record must
// not have failed. `analyst` is its variant's, and forgets what it knew.
absl::StatusOr<CheckedProblem> CheckProblem(const FiledGame& filed, Analyst& analyst,
                                            const ProblemOptions& options);

// "White wins", "a draw", "White does not lose", or "" if nothing is proved.
std::string BoundsText(const GameState& game, Bounds bounds);
// "Wrong: recorded as a draw, but Black wins."
std::string VerdictText(const CheckedProblem& problem);
// "Key: 22-18, and no other.", or "" if there is nothing to say.
std::string KeysText(const CheckedProblem& problem);

// See docs/problems.md.
Json ProblemJson(const CheckedProblem& problem);

}  // namespace crownhead::study
