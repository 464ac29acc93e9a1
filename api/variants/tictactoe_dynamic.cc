// Sliding tic-tac-toe, once for each meaning of "adjacent".

#include <string_view>
#include <vector>

#include "api/variants/tictactoe_family.h"

namespace crownhead::games {
namespace {

constexpr HouseRule kAdjacent = {
    .name = "adjacent",
    .tag = "Adjacent",
    .subject = "adjacent squares",
    .help =
        "Where a piece may slide in tictactoe-dynamic: to all neighbours (the default), along "
        "the board's lines, or orthogonal only.",
    .choices = [] { return ChoicesOfHouseRule("adjacent"); }};

template <Adjacency kAdjacency>
const Variant* Declare(std::string_view choice, std::string_view slides) {
  static const TypedVariant<SolvedAnalyst<TicTacToe<kAdjacency>>> game({
      .name = "tictactoe-dynamic",
      .title = "Sliding tic-tac-toe",
      .sample_move = "b2 or 5",
      .move_help =
          "Place your three pieces by a square's name or its number, as in b2 or 5. Then slide "
          "one to an adjacent empty square, as in a1-b2 or 7-5. * marks the last move.",
      .rules = {"X starts, and the players take turns to place three pieces each.", slides,
                kThreeInARow, "The game is drawn when a position comes a third time."},
      .solved = true,
      .opening_plies = 3,
      .bench_positions = kTicTacToeBench,
      .bench_depth = 20,
      .house_rule = &kAdjacent,
      .house_choice = choice,
      .ladder = kTicTacToeLadder,
  });
  return &game;
}

}  // namespace

std::vector<const Variant*> SlidingTicTacToe() {
  return {Declare<Adjacency::kAll>(
              "all", "Then each turn slides a piece to any empty neighbouring square."),
          Declare<Adjacency::kLines>("lines",
                                     "Then each turn slides a piece to an empty neighbouring "
                                     "square, diagonally only to or from the centre."),
          Declare<Adjacency::kOrthogonal>(
              "orthogonal",
              "Then each turn slides a piece to an empty neighbouring square, never diagonally.")};
}

}  // namespace crownhead::games
