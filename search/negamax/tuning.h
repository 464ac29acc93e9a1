// The tuned numbers of the negamax search. Scores are in hundredths of a man, depths in plies.

#pragma once

#include "eval/evaluator.h"
#include "search/score.h"

namespace crownhead::negamax {

// A lead that grows with the depth left to overturn it.
struct Margin {
  Score base;
  Score per_ply;

  constexpr Score At(Depth depth) const { return base + per_ply * depth; }
};

// Beyond this the search is telling one win from another, which an evaluation cannot guide.
inline constexpr Score kMostGuidedScore = 1000;

inline constexpr int kFutilityMaxDepth = 4;
inline constexpr Margin kFutilityMargin = {15, 10};
inline constexpr int kRazorMaxDepth = 3;
inline constexpr Margin kRazorMargin = {30, 15};

// Reductions are added up in hundredths of a ply.
inline constexpr int kReductionMinDepth = 2;
inline constexpr int kBaseReduction = 70;
// Times the logarithms of the depth and of the move's place.
inline constexpr int kLateReduction = 65;
inline constexpr int kPvRelief = 100;
// For the best of histories.
inline constexpr int kHistoryRelief = 100;
// For each point by which the evaluation falls short of alpha, within these bounds.
inline constexpr int kShortfallReduction = 2;
inline constexpr int kLeastShortfallReduction = -100;
inline constexpr int kMostShortfallReduction = 150;
inline constexpr int kSacrificeMinDepth = 3;
inline constexpr int kSacrificeReduction = 100;

}  // namespace crownhead::negamax
