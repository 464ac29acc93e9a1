// The texts in this folder, which the build makes part of the program.

#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "engine/base/bytes.h"

namespace crownhead {

std::span<const EmbeddedFile> Resources();

inline std::string_view Resource(std::string_view name) {
  return std::ranges::find(Resources(), name, &EmbeddedFile::name)->bytes;
}

}  // namespace crownhead
