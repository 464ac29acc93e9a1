#pragma once

#include "search/multiplayer/ordering_worker.h"  // IWYU pragma: export

namespace crownhead::multiplayer {

template <class G, class E, class Cpu>
using Explorer = OrderingWorker<G, E, Cpu>;

}  // namespace crownhead::multiplayer
