#pragma once

#include "engine/checkers/game.h"
#include "eval/checkers/evaluator.h"
#include "search/negamax/ending_search.h"
#include "search/tablebase/informed_evaluator.h"

namespace crownhead {

template <class Rules>
using CheckersEvaluator = tablebase::Informed<Rules, checkers::EitherEvaluator<Rules>>;

template <class Rules>
using CheckersJudge = CheckersEvaluator<Rules>;  // The released name.

template <class Rules>
using CheckersSearch = EndingSearch<checkers::Checkers<Rules>, CheckersEvaluator<Rules>>;

// They are slow to compile, so that is done once.
// NOLINTBEGIN(bugprone-macro-parentheses): its argument is a type.
#define CROWNHEAD_INSTANTIATE(Rules) \
  extern template class EndingSearch<checkers::Checkers<Rules>, CheckersEvaluator<Rules>>;
CROWNHEAD_FOR_EACH_CHECKERS_RULES(CROWNHEAD_INSTANTIATE)
#undef CROWNHEAD_INSTANTIATE
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace crownhead
