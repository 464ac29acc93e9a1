// A Network as text: a line that names the format and the game, then its numbers in order, each
// followed by a comma. That is also C++, which is how the shipped networks get into the program.

#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "eval/super_checkers/network.h"

namespace crownhead::super_checkers {

// `game` is the name that --game has for it. A file for another game or format is refused.
absl::StatusOr<Network> ParseWeights(std::string_view text, std::string_view game);

std::string FormatWeights(const Network& network, std::string_view game);

}  // namespace crownhead::super_checkers
