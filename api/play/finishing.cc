#include "api/play/finishing.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <stop_token>

#include "search/score.h"

namespace crownhead {
namespace {

// Enough to tell an easy win from one that needs solving.
constexpr uint64_t kGlanceNodes = 500'000;
constexpr double kMostOfClockToSolve = 0.25;
constexpr double kMostOfLimitToSolve = 0.7;
// Beside the machine on which a game's speed of solving was measured.
constexpr double kSlowestMachine = 1.5;
constexpr Seconds kLeastSolvingTime{0.5};

}  // namespace

absl::StatusOr<Analysis> SearchForAWin(Analyst& analyst, const GameState& game,
                                       SearchRequest request) {
  std::stop_source enough;
  const std::stop_callback forward(request.stop, [&enough] { enough.request_stop(); });
  request.stop = enough.get_token();
  int wins = 0;
  return analyst.Analyze(game, request, [&](const Analysis& step) {
    wins = step.lines[0].score > kMaxEvaluation ? wins + 1 : 0;
    if (wins == 2) enough.request_stop();
  });
}

void SolveIfHard(Analyst& analyst, const GameState& game, const PlayingStyle& style,
                 const std::optional<Clock>& clock, SearchRequest& request) {
  Seconds allowed = style.solving_time;
  std::optional<Seconds> most;
  if (clock.has_value()) most = clock->left * kMostOfClockToSolve;
  if (style.is_strict && style.limits.time.has_value())
    most =
        std::min<Seconds>(most.value_or(Seconds::max()), *style.limits.time * kMostOfLimitToSolve);
  if (most.has_value()) allowed = std::min(allowed, *most / kSlowestMachine);
  if (allowed < kLeastSolvingTime) return;

  const auto began = request.now();
  SearchRequest glance = request;
  glance.limits.nodes = kGlanceNodes;
  const absl::StatusOr<Analysis> seen = analyst.Analyze(game, glance);
  if (seen.ok() && !seen->proof && !IsBeyondEvaluation(seen->lines[0].score)) {
    SearchRequest solving = {.stop = request.stop};
    if (most) solving.limits.time = std::chrono::floor<std::chrono::nanoseconds>(*most);
    analyst.SolveEnding(game, allowed, solving);
  }
  if (style.is_strict && request.limits.time.has_value())
    *request.limits.time -= request.now() - began;
}

}  // namespace crownhead
