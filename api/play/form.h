// A level has good days and bad, as a person does. Over a long game a slightly deeper search nearly
// always wins, so without them each level would be a wall to the one below.

#pragma once

#include "api/play/levels.h"
#include "engine/game_state.h"

namespace crownhead {

// The parts of a PlayingStyle that vary from game to game.
struct Form {
  Limits limits;
  double oversight = 0;
  Score temperature = 0;
};

// The day is told by the game's first moves, since a host may make a new player for each.
Form FormToday(const PlayingStyle& style, const GameState& game);

}  // namespace crownhead
