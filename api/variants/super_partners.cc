// USA Super Checkers, two against two.

#include <vector>

#include "api/variants/super_family.h"

namespace crownhead::games {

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
      .bench_depth = 15,
      .training = Training::kSuperNetwork,
  });
  return {&game};
}

}  // namespace crownhead::games
