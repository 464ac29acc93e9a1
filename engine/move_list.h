#pragma once

#include <vector>

namespace crownhead {

// No fixed size is safe for every game, so lists grow. Hot code keeps one list a ply for as long as
// its thread lives, and so allocates only when a ply sees more moves than ever before.
template <class Move>
using MoveList = std::vector<Move>;

}  // namespace crownhead
