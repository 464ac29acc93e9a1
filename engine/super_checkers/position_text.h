// Positions: `red:red=d1,Kh5:white=a4,QLc6:blue=:black=Sl5`, the player to move first.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/super_checkers/position.h"

namespace crownhead::super_checkers {

// Accepts any case, spaces, a final dot, quotes, and the lists in any order. A piece on the row
// that crowns it is read as crowned, and a missing list as empty, each with a warning.
absl::StatusOr<Layout> ParseLayout(std::string_view text, std::vector<std::string>& warnings);

std::string FormatLayout(const Layout& layout);

}  // namespace crownhead::super_checkers
