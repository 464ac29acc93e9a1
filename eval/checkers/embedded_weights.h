#ifndef EVAL_CHECKERS_EMBEDDED_WEIGHTS_H_
#define EVAL_CHECKERS_EMBEDDED_WEIGHTS_H_

#include <span>

#include "engine/base/bytes.h"

namespace crownhead::checkers {

// The files named GAME.weights, which the build embeds.
std::span<const EmbeddedFile> EmbeddedWeights();

}  // namespace crownhead::checkers

#endif  // EVAL_CHECKERS_EMBEDDED_WEIGHTS_H_
