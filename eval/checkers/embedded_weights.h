#pragma once

#include <span>

#include "engine/base/bytes.h"

namespace crownhead::checkers {

// The files named GAME.weights, which the build embeds.
std::span<const EmbeddedFile> EmbeddedWeights();

}  // namespace crownhead::checkers
