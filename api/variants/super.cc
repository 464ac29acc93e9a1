// USA Super Checkers, each for themselves.

#include <vector>

#include "api/variants/super_family.h"

namespace crownhead::games {
namespace {

constexpr Handicap kLadder[] = {
    {.depth = 1, .nodes = 20'000, .oversight = 1, .temperature = 6000},
    {.depth = 1, .nodes = 20'000, .oversight = 0.42, .temperature = 2000},
    {.depth = 1, .nodes = 20'000, .temperature = 300},
    {.depth = 2, .nodes = 20'000, .temperature = 20, .finishing_nodes = 20'000},
    {.depth = 4, .nodes = 20'000, .temperature = 10, .finishing_nodes = 20'000},
    {.depth = 7, .nodes = 2'000, .temperature = 6, .finishing_nodes = 50'000},
    {.depth = 10, .nodes = 8'000, .temperature = 3, .finishing_nodes = 50'000},
    {.depth = 14, .nodes = 50'000, .temperature = 2, .finishing_nodes = 100'000},
    {.depth = 20, .nodes = 400'000, .temperature = 1, .finishing_nodes = 400'000},
};

}  // namespace

std::vector<const Variant*> Super() {
  static const TypedVariant<SuperAnalyst<super_checkers::SoloRules>> game({
      .name = "super",
      .title = "Super Checkers",
      .sample_move = "d3-e4",
      .move_help = kSuperMoveHelp,
      .rules = SuperRulesWith("The last player left wins."),
      .man_worth = 300,
      .opening_plies = 8,
      .bench_positions = kSuperBench,
      .bench_depth = 17,
      .training = Training::kSuperNetwork,
      .pieces = kSuperPieces,
      .ladder = kLadder,
      .moves_to_expect = kSuperMovesToExpect,
      .super_tables = &kSuperTables<super_checkers::SoloRules>,
  });
  return {&game};
}

}  // namespace crownhead::games
