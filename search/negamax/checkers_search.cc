#include "search/negamax/checkers_search.h"

namespace crownhead {

#define INSTANTIATE(Rules) \
  template class EndingSearch<checkers::Checkers<Rules>, CheckersEvaluator<Rules>>;
CROWNHEAD_FOR_EACH_CHECKERS_RULES(INSTANTIATE)

}  // namespace crownhead
