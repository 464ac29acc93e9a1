// The tuned numbers of the negamax search. Scores are in hundredths of a man, depths in plies.

#ifndef SEARCH_NEGAMAX_TUNING_H_
#define SEARCH_NEGAMAX_TUNING_H_

#include "eval/evaluator.h"

namespace crownhead::negamax {

inline constexpr int kProbCutMinDepth = 3;
inline constexpr Score kProbCutMarginPerPly = 4;
inline constexpr Score kProbCutMargin = 20;
inline constexpr int kProbCutDepthPercent = 40;

inline constexpr int kReductionMinDepth = 2;
// The moves that are searched to full depth, on the principal variation and off it.
inline constexpr int kUnreducedPvMoves = 3;
inline constexpr int kUnreducedMoves = 1;
inline constexpr int kDoubleReductionFromMove = 4;

}  // namespace crownhead::negamax

#endif  // SEARCH_NEGAMAX_TUNING_H_
