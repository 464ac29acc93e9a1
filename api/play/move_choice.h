#pragma once

#include <random>

#include "api/analyst.h"
#include "api/play/instinct.h"
#include "engine/game_state.h"

namespace crownhead {

// How freely one move is chosen among the lines of an analysis.
struct Whim {
  // A move this much worse than the best is e times less likely to be played.
  Score temperature = 0;
  // Null if it goes by the scores alone.
  const Instinct* instinct = nullptr;
  // With an instinct, a player who has looked at the reply plays no move that is much worse than
  // the best, and leaves no piece hanging unless that is by far the best.
  bool has_looked = true;
};

const AnalysisLine& ChooseLine(const GameState& game, const Analysis& analysis, const Whim& whim,
                               std::mt19937_64& random);

}  // namespace crownhead
