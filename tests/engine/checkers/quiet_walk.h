#pragma once

#include <string>
#include <string_view>

namespace crownhead::checkers {

struct QuietWalk {
  std::string start;
  std::string moves;
};

// A game of `plies` king moves that repeats no position and ends in `position`. Both sides need a
// king.
QuietWalk QuietWalkTo(std::string_view position, int plies);

}  // namespace crownhead::checkers
