// USA Super Checkers, two against two.

#include <vector>

#include "api/variants/super_family.h"

namespace crownhead::games {
namespace {

constexpr Handicap kLadder[] = {
    {.depth = 1, .nodes = 20'000, .oversight = 1, .temperature = 500},
    {.depth = 1, .nodes = 20'000, .oversight = 0.5, .temperature = 500},
    {.depth = 1, .nodes = 20'000, .temperature = 120},
    {.depth = 20, .nodes = 50, .swing = 8, .temperature = 13, .finishing_nodes = 20'000},
    {.depth = 20, .nodes = 200, .swing = 20, .temperature = 8, .finishing_nodes = 20'000},
    {.depth = 20, .nodes = 750, .swing = 30, .temperature = 5, .finishing_nodes = 50'000},
    {.depth = 20, .nodes = 3'000, .swing = 30, .temperature = 3, .finishing_nodes = 50'000},
    {.depth = 20, .nodes = 13'000, .swing = 30, .temperature = 2, .finishing_nodes = 100'000},
    {.depth = 30, .nodes = 70'000, .swing = 30, .temperature = 1, .finishing_nodes = 400'000},
};

}  // namespace

std::vector<const Variant*> SuperPartners() {
  static const TypedVariant<SuperAnalyst<super_checkers::PartnerRules>> game({
      .name = "super-partners",
      .title = "Super Checkers with partners",
      .sample_move = "d3-e4",
      .move_help = kSuperMoveHelp,
      .rules =
          SuperRulesWith("Partners sit opposite, and may hop over each other's pieces, which stay. "
                         "The last side left wins."),
      .man_worth = 600,
      .opening_plies = 8,
      .bench_positions = kSuperBench,
      .bench_depth = 14,
      .training = Training::kSuperNetwork,
      .pieces = kSuperPieces,
      .ladder = kLadder,
      .moves_to_expect = kSuperMovesToExpect,
      .super_tables = &kSuperTables<super_checkers::PartnerRules>,
  });
  return {&game};
}

}  // namespace crownhead::games
