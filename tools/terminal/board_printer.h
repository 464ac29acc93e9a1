#ifndef TOOLS_TERMINAL_BOARD_PRINTER_H_
#define TOOLS_TERMINAL_BOARD_PRINTER_H_

#include <string>

#include "engine/game_state.h"

namespace crownhead::terminal {

struct BoardStyle {
  bool colour = false;
  int quarter_turns = 0;  // Clockwise, from the game's usual diagram.
};

// Every playing square shows its name. The last move's route is marked `*` and its captures `x`.
// Colour adds nothing that the plain form does not say.
std::string DrawBoard(const GameState& game, BoardStyle style);

}  // namespace crownhead::terminal

#endif  // TOOLS_TERMINAL_BOARD_PRINTER_H_
