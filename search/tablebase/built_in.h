#pragma once

#include <span>

#include "search/tablebase/library.h"

namespace crownhead::tablebase {

// Every table of every game that TableGame::IsBuiltIn. The build makes them: see build/.
std::span<const EmbeddedFile> BuiltInTables();

}  // namespace crownhead::tablebase
