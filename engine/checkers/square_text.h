// The words that positions and moves share.

#pragma once

#include <array>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/views.h"

namespace crownhead::checkers {

inline constexpr std::array<PlayerView, 2> kPlayerViews = {{
    {.name = "black",
     .title = "Black",
     .aliases = "b first red r",
     .quarter_turns = 2,
     .other_colour = "Red"},
    {.name = "white", .title = "White", .aliases = "w second", .quarter_turns = 0},
}};

// Takes a square's number off the front of `text`.
absl::StatusOr<int> ConsumeSquare(std::string_view& text);

}  // namespace crownhead::checkers
