#pragma once

#include <span>

#include "engine/base/bytes.h"

namespace crownhead::super_checkers {

// The files named GAME.weights, which the build embeds.
std::span<const EmbeddedFile> EmbeddedWeights();

}  // namespace crownhead::super_checkers
