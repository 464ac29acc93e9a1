#include "search/multiplayer/super_checkers_search.h"

namespace crownhead {

CROWNHEAD_SUPER_SEARCH(, super_checkers::SoloRules);
CROWNHEAD_SUPER_SEARCH(, super_checkers::PartnerRules);

}  // namespace crownhead
