#include "search/negamax/checkers_search.h"

namespace crownhead {

template class EndingSearch<checkers::English, CheckersJudge<checkers::EnglishRules>>;
template class EndingSearch<checkers::Flying, CheckersJudge<checkers::FlyingRules>>;

}  // namespace crownhead
