// Which games the explorer counts.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "api/explore/indexed_game.h"
#include "engine/game_state.h"

namespace crownhead::explore {

struct Years {
  int first = 0;
  int last = 0;
};

struct Filter {
  std::string player;  // See review::NameFits.
  // The seat that this player had.
  std::optional<Player> colour;
  // A game of no known year is then left out.
  std::optional<Years> years;

  // From what a user typed, of which any may be empty. `years` is like "1952", "1950-1959", "1950-"
  // or "-1959".
  static absl::StatusOr<Filter> Parse(const GameState& game, std::string_view player,
                                      std::string_view colour, std::string_view years);

  bool Admits(const IndexedGame& game) const;
  // The first seat that has the player.
  std::optional<Player> SeatIn(const IndexedGame& game) const;
};

}  // namespace crownhead::explore
