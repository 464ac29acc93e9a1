#include "search/negamax/checkers_search.h"

namespace crownhead {

// NOLINTBEGIN(bugprone-macro-parentheses): its argument is a type.
#define INSTANTIATE(Rules) \
  template class EndingSearch<checkers::Checkers<Rules>, CheckersEvaluator<Rules>>;
CROWNHEAD_FOR_EACH_CHECKERS_RULES(INSTANTIATE)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace crownhead
