// What a saved game's tags say about who plays it.

#pragma once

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

// People keep their seats in a game that this program began. In any other they take the side to
// move. The record must not have failed.
absl::StatusOr<GameInProgress> Resume(const FiledGame& game);
std::optional<int> SavedLevel(const FiledGame& game);

// `tags`, saying who plays from now on. A person's name stays, and so does a date.
std::vector<record::Tag> WithSeats(std::vector<record::Tag> tags, const Variant& variant,
                                   PlayerSet humans, int level, std::string_view today);

}  // namespace crownhead
