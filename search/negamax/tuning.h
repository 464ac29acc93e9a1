// Every tuned number of the negamax search. Scores are in hundredths of a man, depths in plies.

#ifndef SEARCH_NEGAMAX_TUNING_H_
#define SEARCH_NEGAMAX_TUNING_H_

#include <cstdint>

#include "eval/evaluator.h"

namespace crownhead::negamax {

inline constexpr int kAspirationMinDepth = 5;
inline constexpr Score kAspirationMargin = 12;

inline constexpr int kProbCutMinDepth = 3;
inline constexpr Score kProbCutMarginPerPly = 4;
inline constexpr Score kProbCutMargin = 20;
inline constexpr int kProbCutDepthPercent = 40;

inline constexpr int kReductionMinDepth = 2;
// The moves that are searched to full depth, on the principal variation and off it.
inline constexpr int kUnreducedPvMoves = 3;
inline constexpr int kUnreducedMoves = 1;
inline constexpr int kDoubleReductionFromMove = 4;

// A result replaces one for the same position that is up to this much deeper.
inline constexpr int kTableDepthSlack = 2;

inline constexpr int kHistoryLimit = 16384;
inline constexpr int kHistoryBonusPerPly = 128;
inline constexpr int kHistoryMaxBonus = 1536;

// After each iteration, proofs may visit nodes in proportion to those searched so far, or to this
// many if that is more. A claimed win nearly always holds, while most level scores are no draw.
inline constexpr uint64_t kMinProofNodes = 250'000;
inline constexpr uint64_t kWinProofFactor = 4;
inline constexpr uint64_t kDrawProofDivisor = 32;

}  // namespace crownhead::negamax

#endif  // SEARCH_NEGAMAX_TUNING_H_
