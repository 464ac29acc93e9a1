// How other draughts programs and sites write a game of checkers.

#pragma once

#include "api/variant.h"
#include "engine/record/record.h"

namespace crownhead {

// Rewrites a record so that its squares are numbers, Black moves first from 1 to 12, and a jump is
// one move. Lettered squares are left as they are unless the record `names_game`, since other games
// have the same moves.
void Standardize(record::GameRecord& game, const Variant& variant, bool names_game);

}  // namespace crownhead
