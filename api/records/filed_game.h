// Between the records in game files and the games that they are of.

#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "engine/record/record.h"
#include "engine/views.h"

namespace crownhead {

struct FiledGame {
  record::GameRecord record;
  // Null if it is a game that the program does not play.
  const Variant* variant = nullptr;
  record::Replayed replayed;
  // As the file has it, whatever the board says.
  std::optional<GameResult> result;

  // Where a record stands if it is asked for as one position: a problem before its solution, and a
  // game at its end.
  size_t PliesToPosition() const { return record.Find("FEN") ? 0 : replayed.moves.size(); }
  // The game after so many moves of the main line. The record must not have failed.
  absl::StatusOr<std::unique_ptr<GameState>> After(size_t plies) const;
};

// Works out which game a record is of, replays it, and puts its tags in order. What is wrong goes
// into the record's problems. A record that names no game is taken to be of `usual`.
FiledGame Examine(record::GameRecord record, const Variant& usual);

// The tags of a game, after `tags` of the caller's own.
std::vector<record::Tag> TagsOf(const Variant& variant, const GameState& game,
                                const std::optional<GameResult>& result,
                                std::vector<record::Tag> tags);

// The record of a game, after `tags` of the caller's own.
record::GameRecord RecordOf(const Variant& variant, const GameState& game,
                            const std::optional<GameResult>& result, std::vector<record::Tag> tags);

// Clean PDN 3.0, which says what game it is. The record must not have failed.
std::string FormatPdn(FiledGame game);

}  // namespace crownhead
