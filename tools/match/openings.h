#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead::match {

// Gives the next game to start from, or null when there are no more. No source repeats itself,
// since a repeated game would make a result look surer than it is.
using OpeningSource = std::function<std::unique_ptr<GameState>()>;

enum class Balance : uint8_t {
  kAny,
  kBalanced,    // A short search finds the sides about level.
  kUnbalanced,  // It finds one side better, by less than a piece, or winning in a solved game.
};

// Positions `plies` random moves on from `start`.
absl::StatusOr<OpeningSource> RandomOpenings(const Variant& variant, const GameState& start,
                                             int plies, Balance balance, uint64_t seed);

// The variant's tournament openings, in random order.
absl::StatusOr<OpeningSource> BallotOpenings(const Variant& variant, uint64_t seed);

OpeningSource ListedOpenings(std::vector<std::unique_ptr<GameState>> games);

}  // namespace crownhead::match
