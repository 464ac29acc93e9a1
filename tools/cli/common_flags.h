// The flags that several commands share, and their meaning.

#ifndef TOOLS_CLI_COMMON_FLAGS_H_
#define TOOLS_CLI_COMMON_FLAGS_H_

#include <cstdint>
#include <string_view>

#include "absl/status/statusor.h"
#include "search/facade/analyst.h"
#include "search/facade/levels.h"
#include "search/facade/variant.h"
#include "search/request.h"
#include "tools/cli/arguments.h"
#include "tools/cli/command.h"

namespace crownhead::cli {

inline constexpr Flag kGameFlag = {
    "game", "NAME", "Which game: checkers (the default), flying, tictactoe or tictactoe-dynamic."};
inline constexpr Flag kAdjacentFlag = {
    "adjacent", "RULE",
    "Where a piece may slide in tictactoe-dynamic: to all neighbours (the default), along the "
    "board's lines, or orthogonal only."};
inline constexpr Flag kJsonFlag = {"json", "", "Write one JSON object a line, and nothing else."};

inline constexpr Flag kDepthFlag = {"depth", "N", "Stop a search after this many plies."};
inline constexpr Flag kTimeFlag = {"time", "TIME", "Stop a search after this long: 100ms, 5s, 2m."};
inline constexpr Flag kNodesFlag = {"nodes", "N",
                                    "Stop a search after this many positions: 50000, 2M."};

inline constexpr Flag kThreadsFlag = {"threads", "N",
                                      "Threads to use. Default: one for each core."};
inline constexpr Flag kHashFlag = {"hash", "MB", "Size of the transposition table. Default: 64."};
inline constexpr Flag kCpuFlag = {
    "cpu", "KIND", "Use portable, popcnt or avx2 code. Default: the best that this machine runs."};

inline constexpr Flag kLevelFlag = {"level", "N",
                                    "Strength, from 1 (a small child's) to 10 (full)."};
inline constexpr Flag kSeedFlag = {"seed", "N", "Make the random choices of an earlier run again."};

// The same flag, explained for one command.
constexpr Flag WithHelp(Flag flag, std::string_view help) { return {flag.name, flag.value, help}; }

// The cores that this process may use.
int CoreCount();

absl::StatusOr<const Variant*> ReadVariant(const Arguments& arguments,
                                           std::string_view default_game = "checkers");
absl::StatusOr<Limits> ReadLimits(const Arguments& arguments);
// --threads, --hash and --cpu, each over its value in `defaults`.
absl::StatusOr<AnalystOptions> ReadAnalystOptions(const Arguments& arguments,
                                                  AnalystOptions defaults);
// The style of `level`, within the limits given. They replace full strength's own limit, and can
// only shorten a weaker level's search.
absl::StatusOr<PlayingStyle> ReadStyle(const Arguments& arguments, int level, bool repeatable);
// A fresh one, if none was given.
absl::StatusOr<uint64_t> ReadSeed(const Arguments& arguments);

}  // namespace crownhead::cli

#endif  // TOOLS_CLI_COMMON_FLAGS_H_
