// What the computer tells a player about their moves: in words, and then in numbers.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "engine/player.h"

namespace crownhead {

struct Advice {
  std::string words;
  std::string numbers;           // Empty if there are none to give.
  std::optional<MoveView> move;  // The one that a hint suggests.

  std::string Text() const { return numbers.empty() ? words : words + "\nIn numbers: " + numbers; }
};

// The game must not be over.
absl::StatusOr<Advice> SuggestMove(Analyst& adviser, const VariantInfo& info,
                                   const GameState& game);

// Compares the last move by one of `players` with the best. In a solved game it prefers the last
// move that threw away a win or a draw, if there was one.
absl::StatusOr<Advice> ExplainMove(Analyst& adviser, const VariantInfo& info, const GameState& game,
                                   PlayerSet players);

// The moves of the piece on a square, or why it has none. Nothing unless `typed` names a square, in
// a game that goes on, and is no move by itself.
std::optional<std::string> DescribeSquare(const GameState& game, std::string_view typed);

}  // namespace crownhead
