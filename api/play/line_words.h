#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api/analyst.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead {

// What a line's first move does that a person could point to, as the rest of a sentence about it:
// "loses two men for one, after 19x10 6x15 24x6", "gets a king", "lets O force a win". Empty if
// there is nothing of the kind.
std::string WhatItDoes(const VariantInfo& info, const GameState& game, const AnalysisLine& line);

// Whether those words are of a loss.
bool DoesHarm(const VariantInfo& info, const GameState& game, const AnalysisLine& line);

// Where it leaves the mover: "keeps the game level".
std::string WhereItStands(const VariantInfo& info, const GameState& game, const AnalysisLine& line);

// What happens in a line: its exchanges, its crownings and its end.
struct Story {
  // For each move, what it completes: "White wins a piece by a two-for-one". Most are empty.
  std::vector<std::string> notes;
  // "White gets a king and wins a man. White wins: Black has no pieces". Empty if nothing happens.
  std::string summary;
  std::optional<GameResult> result;
};

Story StoryOf(const VariantInfo& info, const GameState& game, std::span<const MoveView> moves);

}  // namespace crownhead
