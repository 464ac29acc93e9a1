// Turns the flags of `match` into a match.

#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "absl/status/statusor.h"
#include "api/variant.h"
#include "tools/cli/arguments.h"
#include "tools/cli/command.h"
#include "tools/cli/common_flags.h"
#include "tools/match/match.h"
#include "tools/match/openings.h"

namespace crownhead::cli {

// One for each side.
inline constexpr std::array<Flag, 4> kEntrantFlags = {{
    {"first", "SETTINGS", "The player whose results are reported."},
    {"second", "SETTINGS", "Its opponent."},
    {"third", "SETTINGS", "With four sides, another opponent. Default: as --second."},
    {"fourth", "SETTINGS", "With four sides, the last opponent. Default: as --second."},
}};

inline constexpr std::array<Flag, 2> kHubFlags = {{
    {"first-hub", "COMMAND",
     "A Hub engine to play as the first player, within that player's limits."},
    {"second-hub", "COMMAND", "The same for the second."},
}};

inline constexpr Flag kPdnFlag = OutputFlag("pdn", "Keep the games that this run plays, as PDN.");

// The flag that holds an entrant's settings.
const Flag& FlagOfEntrant(const Arguments& arguments, size_t entrant);

struct MatchPlan {
  match::MatchOptions options;
  match::OpeningSource openings;
};

std::vector<Flag> MatchFlags();

absl::StatusOr<MatchPlan> ReadMatchPlan(const Variant& variant, const Arguments& arguments,
                                        const Console& console);

}  // namespace crownhead::cli
