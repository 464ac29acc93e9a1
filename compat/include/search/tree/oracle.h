#pragma once

#include "search/tree/tablebase_probe.h"  // IWYU pragma: export

namespace crownhead::tree {

using Finding = TablebaseHit;
template <class G, class E>
using Oracle = TablebaseProbe<G, E>;

}  // namespace crownhead::tree
