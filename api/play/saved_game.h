// What a saved game's tags say about who plays it, and how.

#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/play/game_in_progress.h"
#include "api/records/filed_game.h"
#include "engine/record/record.h"

namespace crownhead {

// Whether a game holds nothing that saving it again would drop: only tags and moves, and those
// of a game that this program began.
bool IsOwnGame(const FiledGame& game);

// What was agreed about a game, beyond its seats and clocks.
struct Terms {
  std::optional<int> level;
  bool is_auto = false;  // Whether the level follows the player's results.
  std::optional<int> ballot;
  // Whether the seat that has another colour goes by that.
  bool uses_other_colour = false;

  // Those that were drawn by lot, and cannot be taken back.
  size_t OpeningPlies() const { return ballot.has_value() ? 3 : 0; }
};

// People keep their seats and their clocks in a game that this program began. In any other they
// take the side to move. The record must not have failed.
absl::StatusOr<GameInProgress> Resume(const FiledGame& game);
Terms SavedTerms(const FiledGame& game);

// `tags`, saying how the game is played from now on. A person's name stays, and so does a date.
std::vector<record::Tag> WithTerms(std::vector<record::Tag> tags, const Variant& variant,
                                   const GameInProgress& game, const Terms& terms,
                                   std::string_view today);

}  // namespace crownhead
