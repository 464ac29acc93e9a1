// Where a command's recorded games come from.

#pragma once

#include <functional>
#include <string_view>

#include "absl/status/status.h"
#include "api/records/filed_game.h"
#include "tools/cli/arguments.h"

namespace crownhead::cli {

inline constexpr Flag kFileFlag = {"file", "FILE", "A PDN file. '-' is standard input."};
inline constexpr Flag kNumberFlag = {"number", "N", "Only this game of the file, from 1."};

// Calls `visit` with each game of `path` as it is read, or with the one that --number picks, until
// `visit` fails. A game that names no variant is of --game.
//
// Problems are reported as they are met. A bad game is visited too, and the whole then fails.
absl::Status ForEachFiledGame(std::string_view path, const Arguments& arguments,
                              const Console& console,
                              const std::function<absl::Status(FiledGame)>& visit);

}  // namespace crownhead::cli
