#ifndef COMPAT_INCLUDE_SEARCH_TREE_COMMONS_H_
#define COMPAT_INCLUDE_SEARCH_TREE_COMMONS_H_

#include "search/tree/shared_state.h"  // IWYU pragma: export

namespace crownhead::tree {

using Commons = SharedState;
using Agenda = MoveQueue;

}  // namespace crownhead::tree

#endif  // COMPAT_INCLUDE_SEARCH_TREE_COMMONS_H_
