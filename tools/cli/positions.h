// Where a command's positions come from.

#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "tools/cli/arguments.h"
#include "tools/cli/command.h"
#include "tools/cli/game_files.h"

namespace crownhead::cli {

inline constexpr Flag kPositionFlag = {
    "position", "TEXT", "Where to start, such as 'B:W21,22,K30:B1,2,K9'. Default: a new game."};
inline constexpr Flag kMovesFlag = {
    "moves", "MOVES", "Moves to play first, such as '11-15 23-19'. They count for the draw rules."};
inline constexpr Flag kPositionsFlag = {
    "positions", "FILE",
    "One position a line, or a PDN file, each answered in turn. '-' is standard input."};

// The game that --position and --moves describe.
absl::StatusOr<std::unique_ptr<GameState>> ReadGame(const Variant& variant,
                                                    const Arguments& arguments,
                                                    const Console& console);

// Calls `answer` with that game, or with each position of --positions as it is read, until `answer`
// fails. A bad one is reported and the rest are still answered, but the whole then fails.
absl::Status ForEachGame(const Variant& variant, const Arguments& arguments, const Console& console,
                         const std::function<absl::Status(const GameState&)>& answer);

// The same games, all at once.
absl::StatusOr<std::vector<std::unique_ptr<GameState>>> ReadGames(const Variant& variant,
                                                                  const Arguments& arguments,
                                                                  const Console& console);

}  // namespace crownhead::cli
