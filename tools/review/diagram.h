#pragma once

#include "engine/game_state.h"
#include "engine/views.h"
#include "tools/markup.h"

namespace crownhead::review {

// The board as SVG, with a solid arrow for the move that was played and a dashed one for a better.
// Its classes are styled by the page.
Markup Diagram(const GameState& game, const MoveView& played, const MoveView& better);

}  // namespace crownhead::review
