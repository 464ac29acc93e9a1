// Classic tic-tac-toe.

#include <vector>

#include "api/variants/tictactoe_family.h"

namespace crownhead::games {

std::vector<const Variant*> ClassicTicTacToe() {
  static const TypedVariant<SolvedAnalyst<TicTacToe<Adjacency::kNone>>> game({
      .name = "tictactoe",
      .title = "Tic-tac-toe",
      .sample_move = "b2 or 5",
      .move_help =
          "To move, type a square's name or its number, as in b2 or 5. * marks the last move.",
      .rules = {"X starts, and the players take turns to mark an empty square.", kThreeInARow,
                "A full board with no line is a draw."},
      .solved = true,
      .opening_plies = 3,
      .bench_positions = kTicTacToeBench,
      .bench_depth = 9,
      .ladder = kTicTacToeLadder,
  });
  return {&game};
}

}  // namespace crownhead::games
