#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/score.h"

namespace crownhead {

// A move, its worth to the player who makes it, and the best play that follows.
template <class Move>
struct Line {
  std::vector<Move> moves;  // Never empty.
  Score score = 0;
  std::optional<Proof> proof;
  // With more than two players: what each can expect of kWholeShare, which partners split evenly.
  // `score` is then how far the mover's side is above the share that a draw would give it.
  std::vector<Score> shares;

  // The score that play goes by: a table's, corrected for the draw rules.
  Score ScoreByRule() const { return proof.has_value() ? proof->by_rule.value_or(score) : score; }
};

// What a search has found, so far or in the end.
template <class Move>
struct Report {
  std::vector<Line<Move>> lines;  // Best first. A finished game has none.
  std::optional<Proof> proof;     // Of the position itself.
  int depth = 0;                  // Of the last iteration that was completed.
  uint64_t nodes = 0;             // Positions visited, by all threads.
  std::chrono::duration<double> time{};
  // The longest line that an alpha-beta search has tried, with its extensions and captures. Else 0.
  int selective_depth = 0;
};

}  // namespace crownhead
