#pragma once

#include "engine/super_checkers/game.h"
#include "search/multiplayer/multiplayer_search.h"
#include "search/negamax/ending_search.h"
#include "search/super_tables/informed_evaluator.h"

namespace crownhead {

template <class Rules>
using SuperCheckersEvaluator = super_tables::Informed<Rules>;

template <class Rules, class G = super_checkers::SuperCheckers<Rules>,
          class E = SuperCheckersEvaluator<Rules>>
using SuperCheckersSearch = EndingSearch<G, E, MultiPlayerSearch<G, E>>;

// They are slow to compile, so that is done once.
// NOLINTBEGIN(bugprone-macro-parentheses): its arguments are keywords and a type.
#define CROWNHEAD_SUPER_SEARCH(linkage, Rules)                             \
  linkage template class EndingSearch<                                     \
      super_checkers::SuperCheckers<Rules>, SuperCheckersEvaluator<Rules>, \
      MultiPlayerSearch<super_checkers::SuperCheckers<Rules>, SuperCheckersEvaluator<Rules>>>
// NOLINTEND(bugprone-macro-parentheses)

CROWNHEAD_SUPER_SEARCH(extern, super_checkers::SoloRules);
CROWNHEAD_SUPER_SEARCH(extern, super_checkers::PartnerRules);

}  // namespace crownhead
