// Turns the flags of `match` into a match.

#ifndef TOOLS_CLI_COMMANDS_MATCH_FLAGS_H_
#define TOOLS_CLI_COMMANDS_MATCH_FLAGS_H_

#include <vector>

#include "absl/status/statusor.h"
#include "search/facade/variant.h"
#include "tools/cli/arguments.h"
#include "tools/cli/command.h"
#include "tools/match/match.h"
#include "tools/match/openings.h"

namespace crownhead::cli {

inline constexpr Flag kFirstFlag = {"first", "SETTINGS", "The player whose results are reported."};
inline constexpr Flag kSecondFlag = {"second", "SETTINGS", "Its opponent."};

struct MatchPlan {
  match::MatchOptions options;
  match::OpeningSource openings;
};

std::vector<Flag> MatchFlags();

absl::StatusOr<MatchPlan> ReadMatchPlan(const Variant& variant, const Arguments& arguments,
                                        const Console& console);

}  // namespace crownhead::cli

#endif  // TOOLS_CLI_COMMANDS_MATCH_FLAGS_H_
