// The tuned numbers of the searches for more than two players. Depths are in plies.

#pragma once

#include <cstddef>

namespace crownhead::multiplayer {

// Beyond the horizon, forced captures are followed this far, and only the greediest few: a Super
// Checker can have hundreds of ways to finish one.
inline constexpr int kQuiescencePlies = 4;
inline constexpr int kQuiescenceMoves = 4;

// A list this long takes so long to make that the clock is read at once.
inline constexpr size_t kCostlyMoves = 128;

inline constexpr int kReductionMinDepth = 3;
inline constexpr int kUnreducedMoves = 3;
inline constexpr int kDoubleReductionFromMove = 8;

// A capture goes before every quiet move, whose ratings are below this.
inline constexpr int kCaptureRating = 20000;

// Monte-Carlo search counts shares as fractions of 1.
inline constexpr float kExploration = 0.16F;
// A move that looks this much worse than the best is e times less worth exploring, but none is
// worth less than the floor.
inline constexpr float kPriorTemperature = 0.06F;
inline constexpr float kPriorFloor = 0.02F;
// Below the root, only this many of the best-looking moves are kept.
inline constexpr size_t kWidestNode = 12;
// A depth takes at least this many times the playouts of the one before, even where the main line
// has ended the game and cannot grow.
inline constexpr double kLeastGrowthPerPly = 1.25;
// A main line that ends in a win is claimed as one if the playouts scored this much.
inline constexpr float kClaimedWinShare = 0.95F;

// A larger memo of evaluations loses more in cache misses than it saves.
inline constexpr int kMemoBits = 12;

}  // namespace crownhead::multiplayer
