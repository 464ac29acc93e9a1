#pragma once

#include <algorithm>
#include <optional>

#include "engine/game.h"
#include "search/report.h"
#include "search/request.h"
#include "search/tree/tuning.h"

namespace crownhead::tree {

// Decides, after each depth, whether there is time for another.
template <Game G>
class TimeManagement {
 public:
  explicit TimeManagement(const Limits& limits) : limits_(limits) {}

  bool IsTimeToMove(const Report<MoveOf<G>>& report) {
    const Line<MoveOf<G>>& best = report.lines[0];
    unrest_ *= kUnrestKept;
    if (best_.has_value() && best_ != best.moves[0]) unrest_ += kUnrestOfNewMove;
    // Shares swing from one depth to the next, so a fall in them says little.
    if (best_.has_value() && TwoPlayerGame<G>)
      unrest_ += std::clamp((score_ - best.score) * kUnrestPerPointLost, 0.0, kUnrestOfNewMove);
    best_ = best.moves[0];
    score_ = best.score;

    return (limits_.soft_time && report.time >= *limits_.soft_time) ||
           (limits_.usual_time && report.time >= *limits_.usual_time * (kSettledPace + unrest_));
  }

 private:
  const Limits limits_;
  std::optional<MoveOf<G>> best_;
  Score score_ = 0;
  double unrest_ = 0;
};

}  // namespace crownhead::tree
