#include "api/variants/tictactoe_variants.h"

#include <string_view>

#include "api/variants/solved_analyst.h"
#include "api/variants/typed_variant.h"
#include "engine/tictactoe/game.h"
#include "engine/tictactoe/notation.h"

namespace crownhead {
namespace {

using tictactoe::Adjacency;

template <Adjacency kAdjacency>
using VariantWith = TypedVariant<SolvedAnalyst<tictactoe::TicTacToe<kAdjacency>>>;

// The empty board, each kind of first move, and two later positions.
constexpr std::string_view kBenchPositions[] = {".../.../... x", "x../.../... o", ".x./.../... o",
                                                ".../.x./... o", "x../.o./..x o", "xo./.../.ox x"};

constexpr std::string_view kThreeInARow = "Three in a row, a column or a diagonal win.";

const Variant* Classic() {
  static const VariantWith<Adjacency::kNone> variant({
      .name = "tictactoe",
      .title = "Tic-tac-toe",
      .sample_move = "b2 or 5",
      .move_help =
          "To move, type a square's name or its number, as in b2 or 5. * marks the last move.",
      .rules = {"X starts, and the players take turns to mark an empty square.", kThreeInARow,
                "A full board with no line is a draw."},
      .opening_plies = 3,
      .bench_positions = kBenchPositions,
      .bench_depth = 9,
  });
  return &variant;
}

template <Adjacency kAdjacency>
const Variant* Sliding(std::string_view adjacent, std::string_view slides) {
  static const VariantWith<kAdjacency> variant({
      .name = "tictactoe-dynamic",
      .title = "Sliding tic-tac-toe",
      .adjacent = adjacent,
      .sample_move = "b2 or 5",
      .move_help =
          "Place your three pieces by a square's name or its number, as in b2 or 5. Then slide "
          "one to an adjacent empty square, as in a1-b2 or 7-5. * marks the last move.",
      .rules = {"X starts, and the players take turns to place three pieces each.", slides,
                kThreeInARow, "The game is drawn when a position comes a third time."},
      .opening_plies = 3,
      .bench_positions = kBenchPositions,
      .bench_depth = 20,
  });
  return &variant;
}

}  // namespace

std::vector<const Variant*> TicTacToeVariants() {
  return {Classic(),
          Sliding<Adjacency::kAll>(
              "all", "Then each turn slides a piece to any empty neighbouring square."),
          Sliding<Adjacency::kLines>("lines",
                                     "Then each turn slides a piece to an empty neighbouring "
                                     "square, diagonally only to or from the centre."),
          Sliding<Adjacency::kOrthogonal>(
              "orthogonal",
              "Then each turn slides a piece to an empty neighbouring square, never diagonally.")};
}

}  // namespace crownhead
