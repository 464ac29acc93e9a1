#pragma once

#include "engine/super_checkers/game.h"
#include "eval/super_checkers/network.h"
#include "search/multiplayer/multiplayer_search.h"

namespace crownhead {

template <class Rules>
using SuperCheckersSearch = MultiPlayerSearch<super_checkers::SuperCheckers<Rules>,
                                              super_checkers::NetworkEvaluator<Rules>>;

// They are slow to compile, so that is done once.
extern template class MultiPlayerSearch<
    super_checkers::Solo, super_checkers::NetworkEvaluator<super_checkers::SoloRules>>;
extern template class MultiPlayerSearch<
    super_checkers::Partners, super_checkers::NetworkEvaluator<super_checkers::PartnerRules>>;

}  // namespace crownhead
