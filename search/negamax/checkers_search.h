#pragma once

#include <cstdint>

#include "engine/checkers/game.h"
#include "eval/checkers/evaluator.h"
#include "search/negamax/ending_search.h"
#include "search/proof/goal.h"
#include "search/proof/strategy_search.h"
#include "search/tablebase/informed_evaluator.h"

namespace crownhead {

template <class Rules>
using CheckersEvaluator = tablebase::Informed<Rules, checkers::EitherEvaluator<Rules>>;

template <class Rules>
using CheckersJudge = CheckersEvaluator<Rules>;  // The released name.

// All that searches an 8x8 game: for the best move, and for a proof.
template <class Rules>
class CheckersSearch : public EndingSearch<checkers::Checkers<Rules>, CheckersEvaluator<Rules>> {
 public:
  using Game = checkers::Checkers<Rules>;

  CheckersSearch(TranspositionTable& tt, int threads, CpuLevel cpu,
                 const CheckersEvaluator<Rules>& evaluator)
      : CheckersSearch::EndingSearch(tt, threads, cpu, evaluator),
        tt_(tt),
        strategies_(kProofBytesPerHashByte * uint64_t{tt.bytes()}) {}

  // On one thread. A Search of the same position beforehand guides it. The game must not be over.
  proof::Attempt<checkers::Move> Prove(const History<Game>& history, proof::Goal goal,
                                       const SearchRequest& request);

  void ForgetProofs() { strategies_.Forget(); }

 private:
  static constexpr uint64_t kProofBytesPerHashByte = 8;

  const TranspositionTable& tt_;
  proof::StrategySearch strategies_;
};

// They are slow to compile, so that is done once.
// NOLINTBEGIN(bugprone-macro-parentheses): its argument is a type.
#define CROWNHEAD_INSTANTIATE(Rules)                                                       \
  extern template class EndingSearch<checkers::Checkers<Rules>, CheckersEvaluator<Rules>>; \
  extern template class CheckersSearch<Rules>;
CROWNHEAD_FOR_EACH_CHECKERS_RULES(CROWNHEAD_INSTANTIATE)
#undef CROWNHEAD_INSTANTIATE
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace crownhead
