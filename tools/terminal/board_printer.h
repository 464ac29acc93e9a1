#pragma once

#include <span>
#include <string>

#include "api/analyst.h"
#include "engine/game_state.h"

namespace crownhead::terminal {

struct BoardStyle {
  bool colour = false;
  int quarter_turns = 0;           // Clockwise, from the game's usual diagram.
  bool uses_other_colour = false;  // For the seat that has one.
};

// Every playing square can be named from it. The routes of the last moves, since the player to move
// last had a turn, are marked `*`, and their captures `x`.
// Colour adds nothing that the plain form does not say.
//
// A board with large squares also shows the value of each of `lines` on the square that it goes to.
std::string DrawBoard(const GameState& game, BoardStyle style,
                      std::span<const AnalysisLine> lines = {});

}  // namespace crownhead::terminal
