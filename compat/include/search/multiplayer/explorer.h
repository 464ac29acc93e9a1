#pragma once

#include "search/multiplayer/worker_base.h"  // IWYU pragma: export

namespace crownhead::multiplayer {

template <class G, class E, class Cpu>
using Explorer = WorkerBase<G, E, Cpu>;

}  // namespace crownhead::multiplayer
