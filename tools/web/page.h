#pragma once

#include <span>

#include "engine/base/bytes.h"

namespace crownhead::web {

// The files in page/, which the build embeds.
std::span<const EmbeddedFile> PageFiles();

}  // namespace crownhead::web
