#pragma once

#include "engine/game.h"
#include "eval/evaluator.h"

namespace crownhead {

// Calls every position level: for games so short that a search sees the end.
template <Game G>
struct LevelEvaluator {
  Score Evaluate(const PositionOf<G>& /*position*/) const { return 0; }
};

}  // namespace crownhead
