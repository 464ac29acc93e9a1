// The tuned numbers of the searches for more than two players. Depths are in plies.

#pragma once

#include <cstddef>

#include "search/tunable.h"

namespace crownhead::multiplayer {

// Beyond the horizon, forced captures are followed this far, and only the greediest few: a Super
// Checker can have hundreds of ways to finish one.
inline constexpr int kQuiescencePlies = 4;
inline constexpr int kQuiescenceMoves = 4;

// A list this long takes so long to make that the clock is read at once.
inline constexpr size_t kCostlyMoves = 128;

// With a policy, reductions are added up in hundredths of a ply. A doubt is how many times e less
// likely a move is than the best.
CROWNHEAD_TUNABLE(int, kLeastReduction, 50, 30);
CROWNHEAD_TUNABLE(int, kReductionPerPly, 6, 4);
CROWNHEAD_TUNABLE(int, kDoubtReduction, 60, 20);
CROWNHEAD_TUNABLE(int, kDoubtReductionPerPly, 4, 3);
// A move is left out if it would be reduced this far beyond the horizon.
CROWNHEAD_TUNABLE(int, kPruningSlack, 1, 0);
// What the best of histories adds to a rating.
CROWNHEAD_TUNABLE(int, kHistoryWorth, 400, 150);
CROWNHEAD_TUNABLE(int, kShareFutilityDepth, 4, 0);
// In a level game.
CROWNHEAD_TUNABLE(int, kShareMargin, 150, 80);
CROWNHEAD_TUNABLE(int, kShareMarginPerPly, 80, 40);

// With none.
inline constexpr int kReductionMinDepth = 3;
inline constexpr int kUnreducedMoves = 3;
inline constexpr int kDoubleReductionFromMove = 8;
// A capture goes before every quiet move, whose ratings are below this.
inline constexpr int kCaptureRating = 20000;

// Monte-Carlo search counts shares as fractions of 1. These two are times the spread of a share s,
// which is the root of s (1 - s), and a little more.
//
// Self-play favours a narrower search than these numbers give, since there the policy foresees the
// others' moves. So prove a change against another engine.
CROWNHEAD_TUNABLE(float, kExploration, 0.6F, 0.15);
CROWNHEAD_TUNABLE(float, kRootExploration, 0.45F, 0.1);
CROWNHEAD_TUNABLE(float, kLeastSpread, 0.02F, 0.01);
// Below the root, exploring grows with the root of the visits, and with this part of them, so that
// an unlikely reply keeps its share of a long search.
CROWNHEAD_TUNABLE(float, kLastingExploration, 0.02F, 0.01);
CROWNHEAD_TUNABLE(float, kPolicyTemperature, 2.0F, 0.4);
// A move that is judged this much worse than the best is e times less worth exploring.
inline constexpr float kPriorTemperature = 0.04F;
// No move is worth less than this beside the best.
CROWNHEAD_TUNABLE(float, kPriorFloor, 0.05F, 0.02);
// Below the root, only this many of the likeliest moves are kept.
inline constexpr size_t kWidestNode = 28;
// A move that is this much worse than the best counts e times less: in the worth of its position,
// and in the choice of a move to play.
CROWNHEAD_TUNABLE(float, kBackUpTemperature, 0.08F, 0.02);
CROWNHEAD_TUNABLE(float, kChoiceTemperature, 0.02F, 0.008);
// A leaf is judged after at most so many captures and passes.
inline constexpr int kSettlingPlies = 4;
// A move's batch of playouts has one for every so many that it has had.
CROWNHEAD_TUNABLE(int, kVisitsPerBatched, 6, 0);
inline constexpr int kLargestBatch = 2048;
// With no more, two sides are searched by alpha-beta.
CROWNHEAD_TUNABLE(int, kEndingPieces, 6, 0);
// A depth takes at least this many times the playouts of the one before, even where the main line
// has ended the game and cannot grow.
inline constexpr double kLeastGrowthPerPly = 1.25;
// A main line that ends in a win is claimed as one if the playouts scored this much.
inline constexpr float kClaimedWinShare = 0.95F;

// A larger memo of evaluations loses more in cache misses than it saves.
inline constexpr int kMemoBits = 12;

}  // namespace crownhead::multiplayer
