#ifndef COMPAT_INCLUDE_SEARCH_MULTIPLAYER_EXPLORER_H_
#define COMPAT_INCLUDE_SEARCH_MULTIPLAYER_EXPLORER_H_

#include "search/multiplayer/worker_base.h"  // IWYU pragma: export

namespace crownhead::multiplayer {

template <class G, class E, class Cpu>
using Explorer = WorkerBase<G, E, Cpu>;

}  // namespace crownhead::multiplayer

#endif  // COMPAT_INCLUDE_SEARCH_MULTIPLAYER_EXPLORER_H_
