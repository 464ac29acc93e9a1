#include "search/facade/tictactoe_variants.h"

#include <string_view>

#include "engine/tictactoe/game.h"
#include "engine/tictactoe/notation.h"
#include "search/facade/solved_analyst.h"
#include "search/facade/typed_variant.h"

namespace crownhead {
namespace {

using tictactoe::Adjacency;

template <Adjacency kAdjacency>
using VariantWith = TypedVariant<SolvedAnalyst<tictactoe::TicTacToe<kAdjacency>>>;

// The empty board, each kind of first move, and two later positions.
constexpr std::string_view kBenchPositions[] = {".../.../... x", "x../.../... o", ".x./.../... o",
                                                ".../.x./... o", "x../.o./..x o", "xo./.../.ox x"};

const Variant* Classic() {
  static const VariantWith<Adjacency::kNone> variant({
      .name = "tictactoe",
      .title = "Tic-tac-toe",
      .sample_move = "b2 or 5",
      .move_help =
          "To move, type a square's name or its number, as in b2 or 5. * marks the last move.",
      .opening_plies = 3,
      .bench_positions = kBenchPositions,
      .bench_depth = 9,
  });
  return &variant;
}

template <Adjacency kAdjacency>
const Variant* Sliding(std::string_view adjacent) {
  static const VariantWith<kAdjacency> variant({
      .name = "tictactoe-dynamic",
      .title = "Sliding tic-tac-toe",
      .adjacent = adjacent,
      .sample_move = "b2 or 5",
      .move_help =
          "Place your three pieces by a square's name or its number, as in b2 or 5. Then slide "
          "one to an adjacent empty square, as in a1-b2 or 7-5. * marks the last move.",
      .opening_plies = 3,
      .bench_positions = kBenchPositions,
      .bench_depth = 20,
  });
  return &variant;
}

}  // namespace

std::vector<const Variant*> TicTacToeVariants() {
  return {Classic(), Sliding<Adjacency::kAll>("all"), Sliding<Adjacency::kLines>("lines"),
          Sliding<Adjacency::kOrthogonal>("orthogonal")};
}

}  // namespace crownhead
