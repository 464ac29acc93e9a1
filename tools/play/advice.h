// What the computer tells a player about their moves.

#ifndef TOOLS_PLAY_ADVICE_H_
#define TOOLS_PLAY_ADVICE_H_

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "engine/player.h"
#include "tools/terminal/console.h"

namespace crownhead::play {

// The game must not be over.
absl::StatusOr<std::string> SuggestMove(Analyst& adviser, const GameState& game);

// Compares the last move by one of `players` with the best: "b1 loses in 6; b2 draws." In a
// `solved` game it prefers the last move that threw away a win or a draw, if there was one.
absl::StatusOr<std::string> ExplainMove(Analyst& adviser, const GameState& game, PlayerSet players,
                                        bool solved);

// The review of the game so far, as text. It shows its progress, and Ctrl-C abandons it.
absl::StatusOr<std::string> ReviewGame(Analyst& adviser, const Variant& variant,
                                       const GameState& game,
                                       const std::optional<GameResult>& result,
                                       const terminal::Console& console);

}  // namespace crownhead::play

#endif  // TOOLS_PLAY_ADVICE_H_
