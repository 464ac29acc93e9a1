#pragma once

#include <cstddef>
#include <cstdlib>

#include "engine/game_state.h"
#include "search/score.h"

namespace crownhead {

// Tells when two computers have long agreed that their game is level.
class Adjudicator {
 public:
  // To be called after each move that was searched, with its score.
  bool IsDrawn(const GameState& game, Score score) {
    const bool is_level = std::abs(score) <= kLevelScore && game.played().size() > kFromPly;
    level_scores_ = is_level ? level_scores_ + 1 : 0;
    return level_scores_ >= kLevelScoresInARow;
  }

 private:
  static constexpr size_t kFromPly = 50;
  static constexpr int kLevelScoresInARow = 16;
  static constexpr Score kLevelScore = 8;

  int level_scores_ = 0;
};

}  // namespace crownhead
