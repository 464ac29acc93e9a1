#pragma once

#include "search/tree/shared_state.h"  // IWYU pragma: export

namespace crownhead::tree {

using Commons = SharedState;
using Agenda = MoveQueue;

}  // namespace crownhead::tree
