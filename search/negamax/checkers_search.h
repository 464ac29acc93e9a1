#ifndef SEARCH_NEGAMAX_CHECKERS_SEARCH_H_
#define SEARCH_NEGAMAX_CHECKERS_SEARCH_H_

#include "engine/checkers/game.h"
#include "eval/checkers/evaluator.h"
#include "search/negamax/ending_search.h"
#include "search/tablebase/informed_evaluator.h"

namespace crownhead {

template <class Rules>
using CheckersJudge = tablebase::Informed<Rules, checkers::EitherEvaluator<Rules>>;

template <class Rules>
using CheckersSearch = EndingSearch<checkers::Checkers<Rules>, CheckersJudge<Rules>>;

// They are slow to compile, so that is done once.
extern template class EndingSearch<checkers::English, CheckersJudge<checkers::EnglishRules>>;
extern template class EndingSearch<checkers::Flying, CheckersJudge<checkers::FlyingRules>>;

}  // namespace crownhead

#endif  // SEARCH_NEGAMAX_CHECKERS_SEARCH_H_
