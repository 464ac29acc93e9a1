#pragma once

#include <span>

#include "search/tablebase/library.h"

namespace crownhead::tablebase {

inline constexpr int kBuiltInPieces = 4;

// Every table of up to kBuiltInPieces, of every game. The build makes them: see build/.
std::span<const EmbeddedFile> BuiltInTables();

}  // namespace crownhead::tablebase
