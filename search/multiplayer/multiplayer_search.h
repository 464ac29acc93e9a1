#pragma once

#include <functional>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "engine/history.h"
#include "eval/evaluator.h"
#include "search/multiplayer/maxn.h"
#include "search/multiplayer/monte_carlo.h"
#include "search/multiplayer/paranoid.h"
#include "search/report.h"
#include "search/request.h"
#include "search/transposition_table.h"

namespace crownhead {

// The search for games of more than two players, by the Algorithm that each request names.
template <MultiPlayerGame G, ShareEvaluator<G> E>
class MultiPlayerSearch {
 public:
  using Progress = std::function<void(const Report<MoveOf<G>>&)>;

  explicit MultiPlayerSearch(TranspositionTable& tt, int threads = 1, CpuLevel cpu = BestCpuLevel(),
                             const E& evaluator = E())
      : tt_(tt), threads_(threads), cpu_(cpu), evaluator_(evaluator) {}

  Report<MoveOf<G>> Search(const History<G>& history, const SearchRequest& request,
                           const Progress& progress = nullptr);

 private:
  TranspositionTable& tt_;
  int threads_;
  CpuLevel cpu_;
  E evaluator_;
};

template <MultiPlayerGame G, ShareEvaluator<G> E>
Report<MoveOf<G>> MultiPlayerSearch<G, E>::Search(const History<G>& history,
                                                  const SearchRequest& request,
                                                  const Progress& progress) {
  if constexpr (G::kSides > 2) {
    const Algorithm algorithm =
        SidesIn<G>(history.position()) > 2 ? request.features.algorithm : Algorithm::kParanoid;
    if (algorithm == Algorithm::kMaxN)
      return MaxN<G, E>(tt_, threads_, cpu_, evaluator_).Search(history, request, progress);
    if (algorithm == Algorithm::kMonteCarlo)
      return MonteCarlo<G, E>(tt_, threads_, cpu_, evaluator_).Search(history, request, progress);
  }
  return Paranoid<G, E>(tt_, threads_, cpu_, evaluator_).Search(history, request, progress);
}

}  // namespace crownhead
