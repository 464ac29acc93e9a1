#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/game.h"
#include "search/score.h"
#include "search/solver/solution.h"

namespace crownhead {

// The statistics of a solved game. Finished positions count, and values are for the player to move.
struct Census {
  int positions = 0;
  int up_to_symmetry = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  // The most plies that best play takes from any won or lost position.
  int longest_decided_plies = 0;
  // Different games from start to end. Not counted if positions can repeat.
  std::optional<uint64_t> games;
};

namespace census_internal {

template <SmallGame G>
std::optional<uint64_t> CountGames(const PositionOf<G>& position, std::vector<uint64_t>& counted) {
  if (const uint64_t known = counted[G::IndexOf(position)]; known != 0) return known;
  MoveList<MoveOf<G>> moves;
  ListMoves<G>(position, moves);
  uint64_t games = moves.empty() ? 1 : 0;
  for (const MoveOf<G>& move : moves) {
    if (!G::IsProgress(position, move)) return std::nullopt;
    const std::optional<uint64_t> after = CountGames<G>(position.After(move), counted);
    if (!after.has_value()) return std::nullopt;
    games += *after;
  }
  return counted[G::IndexOf(position)] = games;
}

}  // namespace census_internal

template <SmallGame G>
Census TakeCensus(const Solution<G>& solution) {
  Census census;
  for (const PositionOf<G>& position : solution.positions()) {
    const Score score = solution.ScoreOf(position);
    ++census.positions;
    census.up_to_symmetry += G::SymmetryClassOf(position) == G::IndexOf(position);
    ++(score > 0 ? census.wins : score < 0 ? census.losses : census.draws);
    if (score != kDraw) {
      census.longest_decided_plies = std::max(census.longest_decided_plies, PliesToEnd(score));
    }
  }
  std::vector<uint64_t> counted(G::kIndices);
  census.games = census_internal::CountGames<G>(G::Start(), counted);
  return census;
}

}  // namespace crownhead
