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

// Depth 1 completes a row, depth 2 blocks one, and depth 4 sees a fork coming.
inline constexpr Handicap kTicTacToeLadder[] = {{.depth = 1}, {.depth = 2, .oversight = 0.5},
                                                {.depth = 2}, {.depth = 3},
                                                {.depth = 4}, {.depth = 5},
                                                {.depth = 6}, {.depth = 9},
                                                {.depth = 13}};

inline constexpr std::string_view kThreeInARow = "Three in a row, a column or a diagonal win.";

}  // namespace crownhead::games
