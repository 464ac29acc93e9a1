#ifndef TOOLS_TRAIN_CHECKERS_STARTS_H_
#define TOOLS_TRAIN_CHECKERS_STARTS_H_

#include <cstdint>

#include "engine/checkers/position.h"

namespace crownhead::checkers {

// How a self-play game begins.
struct Start {
  Position position;
  int random_plies = 0;
};

// Most games start with random moves from the usual position. The rest start from a few pieces
// scattered at random, since games that are played out meet too few endings to learn them from.
Start StartOf(uint64_t seed);

}  // namespace crownhead::checkers

#endif  // TOOLS_TRAIN_CHECKERS_STARTS_H_
