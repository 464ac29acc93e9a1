#ifndef COMPAT_INCLUDE_SEARCH_TREE_ORACLE_H_
#define COMPAT_INCLUDE_SEARCH_TREE_ORACLE_H_

#include "search/tree/tablebase_probe.h"  // IWYU pragma: export

namespace crownhead::tree {

using Finding = TablebaseHit;
template <class G, class E>
using Oracle = TablebaseProbe<G, E>;

}  // namespace crownhead::tree

#endif  // COMPAT_INCLUDE_SEARCH_TREE_ORACLE_H_
