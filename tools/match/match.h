// Settings of the engine, one for each side, play each opening from every side in turn.

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/play/game_clock.h"
#include "api/variant.h"
#include "tools/match/contestant.h"
#include "tools/match/openings.h"
#include "tools/match/round.h"
#include "tools/match/statistics.h"
#include "tools/shard.h"

namespace crownhead::match {

struct MatchOptions {
  // As many as the game has sides.
  std::vector<Entrant> entrants;
  int rounds = 1;
  int concurrency = 1;
  uint64_t seed = 0;
  std::optional<TimeControl> clock;
  // Calls a game drawn once both players have long thought it level.
  bool adjudicate = false;
  // Ends the match as soon as the test decides.
  std::optional<Sprt> sprt;
  // Ends it at once. Unfinished rounds do not count.
  std::stop_token stop;
  // Which rounds to play, unless they are among the `earlier` ones, by index. Those count as they
  // are.
  Shard shard;
  std::map<int, Round> earlier;
  // Called, by one thread at a time, with each round that has been played. An error ends the match.
  std::function<absl::Status(const Round&)> keep;
  // Likewise with the PDN of each round that has been played, as it counts.
  std::function<absl::Status(std::string_view)> keep_games;
};

struct Standings {
  // By entrant.
  std::vector<Tally> tallies;
  std::vector<Effort> efforts;
  // By side of the board, whoever sat there.
  std::vector<Tally> seats;
  // Why games were forfeited, and what the analysts had to ignore.
  std::set<std::string> warnings;
  // Whether the openings ran out before the last round.
  bool is_cut_short = false;
};

// Rounds count in the order in which they began, so that quick wins do not get ahead of slow draws
// and a match without clocks has one result at any concurrency. `progress` is called, by one thread
// at a time, as they count.
absl::StatusOr<Standings> RunMatch(const Variant& variant, const MatchOptions& options,
                                   OpeningSource openings,
                                   const std::function<void(const Standings&)>& progress = nullptr);

}  // namespace crownhead::match
