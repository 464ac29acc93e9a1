// What the declarations of the two tic-tac-toe games share.

#pragma once

#include <string_view>

#include "api/variants/solved_analyst.h"
#include "api/variants/typed_variant.h"
#include "engine/tictactoe/game.h"
#include "engine/tictactoe/notation.h"

namespace crownhead::games {

using tictactoe::Adjacency;
using tictactoe::TicTacToe;

// The empty board, each kind of first move, and two later positions.
inline constexpr std::string_view kTicTacToeBench[] = {".../.../... x", "x../.../... o",
                                                       ".x./.../... o", ".../.x./... o",
                                                       "x../.o./..x o", "xo./.../.ox x"};

inline constexpr std::string_view kThreeInARow = "Three in a row, a column or a diagonal win.";

}  // namespace crownhead::games
