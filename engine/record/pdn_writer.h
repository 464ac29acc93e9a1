#pragma once

#include <string>

#include "engine/record/record.h"

namespace crownhead::record {

// A replayed game as PDN 3.0, ending in a blank line. The result is in its tag alone, since the
// standard ends every game with a star.
std::string FormatPdn(const GameRecord& game);

}  // namespace crownhead::record
