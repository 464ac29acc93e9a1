#include "search/multiplayer/super_checkers_search.h"

namespace crownhead {

template class MultiPlayerSearch<super_checkers::Solo,
                                 super_checkers::NetworkEvaluator<super_checkers::SoloRules>>;
template class MultiPlayerSearch<super_checkers::Partners,
                                 super_checkers::NetworkEvaluator<super_checkers::PartnerRules>>;

}  // namespace crownhead
