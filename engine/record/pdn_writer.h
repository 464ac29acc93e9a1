#pragma once

#include <string>
#include <string_view>

#include "engine/record/record.h"

namespace crownhead::record {

// CheckerBoard ends a variation at the first ')', and plays the moves after it. So these moves are
// written as one more variation, which opens with this comment and the move before them.
inline constexpr std::string_view kContinued = "continued";

// CheckerBoard takes the bytes 0x93 and 0x94 for quotes, even within a character, and loses the
// next game if the tags have an odd number of quotes. This tag, whose dash ends in 0x93, evens
// them.
inline constexpr std::string_view kPaddingTag = "Padding";
inline constexpr std::string_view kPadding = "\u2013";

// A replayed game as PDN 3.0, ending in a blank line, in the forms that CheckerBoard and pydraughts
// can read. The result is in its tag alone, since the standard ends every game with a star.
std::string FormatPdn(const GameRecord& game);

}  // namespace crownhead::record
