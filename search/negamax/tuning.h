// The tuned numbers of the negamax search. Scores are in hundredths of a man, depths in plies.

#pragma once

#include "eval/evaluator.h"
#include "search/score.h"
#include "search/tunable.h"

namespace crownhead::negamax {

// A lead that grows with the depth left to overturn it.
struct Margin {
  Score base;
  Score per_ply;

  constexpr Score At(Depth depth) const { return base + per_ply * depth; }
};

// Beyond this the search is telling one win from another, which an evaluation cannot guide.
inline constexpr Score kMostGuidedScore = 1000;

CROWNHEAD_TUNABLE(int, kFutilityMaxDepth, 8, 1);
CROWNHEAD_TUNABLE(Score, kFutilityBase, 13, 6);
CROWNHEAD_TUNABLE(Score, kFutilityPerPly, 11, 3);
CROWNHEAD_TUNABLE(int, kRazorMaxDepth, 3, 1);
CROWNHEAD_TUNABLE(Score, kRazorBase, 33, 10);
CROWNHEAD_TUNABLE(Score, kRazorPerPly, 11, 5);
CROWNHEAD_TUNABLE(Score, kTruncationBase, 28, 10);
CROWNHEAD_TUNABLE(Score, kTruncationPerPly, 13, 4);
CROWNHEAD_TUNABLE(int, kMostTruncation, 3, 1);
#ifndef CROWNHEAD_TUNE
// The released names.
inline constexpr Margin kFutilityMargin = {kFutilityBase, kFutilityPerPly};
inline constexpr Margin kRazorMargin = {kRazorBase, kRazorPerPly};
#endif

// This search prunes so much that a ply is little work, and so its threads divide a node's moves
// only this much further from the horizon than those of the others.
inline constexpr int kUndividedPlies = 5;

// Reductions are added up in hundredths of a ply.
inline constexpr int kReductionMinDepth = 2;
CROWNHEAD_TUNABLE(int, kBaseReduction, 60, 25);
// Times the logarithms of the depth and of the move's place.
CROWNHEAD_TUNABLE(int, kLateReduction, 85, 12);
CROWNHEAD_TUNABLE(int, kPvRelief, 60, 40);
CROWNHEAD_TUNABLE(int, kCutReduction, 90, 40);
// For the best of histories.
CROWNHEAD_TUNABLE(int, kHistoryRelief, 110, 50);
// For each point by which the evaluation falls short of alpha, within these bounds.
CROWNHEAD_TUNABLE(int, kShortfallReduction, 2, 1);
CROWNHEAD_TUNABLE(int, kLeastShortfallReduction, -140, 40);
CROWNHEAD_TUNABLE(int, kMostShortfallReduction, 220, 50);
// The same, for the evaluation after the move.
CROWNHEAD_TUNABLE(int, kPreviewMinDepth, 7, 2);
CROWNHEAD_TUNABLE(int, kPreviewReduction, 5, 2);
CROWNHEAD_TUNABLE(int, kMostPreviewReduction, 200, 60);
inline constexpr int kGoodMoveMinDepth = 4;
inline constexpr int kSacrificeMinDepth = 3;
CROWNHEAD_TUNABLE(int, kSacrificeReduction, 85, 40);

}  // namespace crownhead::negamax
