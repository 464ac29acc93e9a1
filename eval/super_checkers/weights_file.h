// A Super Checkers network as a file. docs/training.md has the formats.

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "eval/super_checkers/board_network.h"
#include "eval/super_checkers/network.h"

namespace crownhead::super_checkers {

// One of the two is set.
struct Weights {
  std::shared_ptr<const BoardNetwork> board;  // Format 2 or 3.
  std::shared_ptr<const Network> counts;      // Format 1.
};

// `game` is the name that --game has for it. A file for another game is refused.
absl::StatusOr<Weights> ParseAnyWeights(std::string_view file, std::string_view game);
// Of format 1 alone.
absl::StatusOr<Network> ParseWeights(std::string_view text, std::string_view game);

std::string FormatWeights(const BoardNetwork& network, std::string_view game);
// Format 1 is also C++, which is how ShippedNetwork gets into the program.
std::string FormatWeights(const Network& network, std::string_view game);

// Those in the program.
const Weights& ShippedWeights(std::string_view game);

}  // namespace crownhead::super_checkers
