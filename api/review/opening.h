#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "api/records/filed_game.h"

namespace crownhead::review {

struct Opening {
  // Of the longest named line that the game passes through, in any order of moves.
  std::string_view name;
  // In the three-move ballot, from 1.
  std::optional<int> ballot;
  bool is_barred = false;
};

// Empty, unless the game has known openings and begins at the usual start.
Opening OpeningOf(const Variant& variant, const GameState& game);
Opening OpeningOf(const FiledGame& game);

// How far a game has come. It only falls, in a game whose pieces are won and lost.
int CountPieces(const GameState& game);

inline constexpr size_t kBallotPlies = 3;

// A review gives any game the Ballot tag of its opening, and so says "yes" or "no" in this one.
inline constexpr std::string_view kBallotedTag = "Balloted";

// Whether its tags say that the opening was drawn by lot.
bool IsBalloted(const record::GameRecord& game);

// Just the name, which is quicker, for a game from the usual start.
std::string_view NameOfOpening(const Variant& variant, const GameState& game);

}  // namespace crownhead::review
