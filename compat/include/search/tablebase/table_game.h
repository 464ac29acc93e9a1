#pragma once

#include "search/tablebase/build/table_game.h"  // IWYU pragma: export

namespace crownhead::tablebase {

template <class Rules>
inline constexpr TableGame kTableGame =
    Rules::kFlyingKings ? TableGameOf<Rules>(1.8e6, {0.2, 1.3})
                        : TableGameOf<Rules>(5.5e6, {0.13, 2.2});

}  // namespace crownhead::tablebase
