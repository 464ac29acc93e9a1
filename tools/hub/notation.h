// Positions and moves in the Hub protocol, as pydraughts writes them for English checkers.

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "engine/views.h"

namespace crownhead::hub {

// The side to move and then the 32 squares, with the board turned round and the colours exchanged:
// character i is square 33 - i, and W is the side that moves first.
std::string FormatPosition(const GameState& game);
absl::StatusOr<std::unique_ptr<GameState>> ParsePosition(const Variant& variant,
                                                         std::string_view text);

// `11-15`, or for a capture the start, the end and then each square captured: `2x18x6x14`. Squares
// have their usual numbers.
std::string FormatMove(const MoveView& move);

// Also takes a capture as just its ends, if that has one meaning. A draw that a rule would have
// given is taken to be unclaimed.
absl::Status Play(GameState& game, std::string_view move);

}  // namespace crownhead::hub
