// A review as it is written into a game's record: text alone, so that it can be kept and applied
// later.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "api/records/filed_game.h"
#include "api/review/review.h"

namespace crownhead::review {

struct MoveNote {
  std::string mark;
  // Both are empty unless the move is an error.
  std::string comment;
  std::vector<std::string> better;
};

struct Notes {
  std::vector<MoveNote> moves;  // Of the main line, or its beginning.
  std::optional<size_t> turning_point;
  std::vector<std::optional<double>> accuracy;  // By player.
  std::string opening;
  std::optional<int> ballot;
  bool is_balloted = false;
  std::string result_conflict;
};

Notes NotesOf(const FiledGame& game, const GameReview& review);

// The game keeps all that it had, but for an earlier review's marks and comments. Its record fails
// if a better line is not legal.
void Annotate(FiledGame& game, const Notes& notes);

}  // namespace crownhead::review
