// Positions in PDN's FEN: `B:W21,22,K30:B1,2,K9`, or with letters `W:Wa1,c1,Ke5:Bb6,h8`.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/checkers/position.h"
#include "engine/checkers/square_text.h"

namespace crownhead::checkers {

// Accepts any case, spaces, ranges (`K1-3`), a final dot, the sides in either order, `R` for Red,
// and the quotes or `[FEN "..."]` tag that a position is copied with. It skips counters, as in
// `:H0:F1`, and a side with no pieces may be left out. An uncrowned man on the far row is read as a
// king, with a warning.
absl::StatusOr<Position> ParseFen(std::string_view text, std::vector<std::string>& warnings,
                                  Style style = {});

// In full and sorted: no ranges and no final dot.
std::string FormatFen(const Position& position, Style style = {});

}  // namespace crownhead::checkers
