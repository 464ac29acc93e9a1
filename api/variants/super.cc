// USA Super Checkers, each for themselves.

#include <vector>

#include "api/variants/super_family.h"

namespace crownhead::games {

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
      .bench_depth = 11,
      .training = Training::kSuperNetwork,
  });
  return {&game};
}

}  // namespace crownhead::games
