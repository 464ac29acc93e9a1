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
      : tt_(tt),
        threads_(threads),
        cpu_(cpu),
        evaluator_(evaluator),
        monte_carlo_(tt, threads, cpu, evaluator) {}

  Report<MoveOf<G>> Search(const History<G>& history, const SearchRequest& request,
                           const Progress& progress = nullptr);

 private:
  // Between two sides the paranoid search is exact. Monte-Carlo search can vie with it only with a
  // policy, and until the ending, where it is a long forced line that counts.
  Algorithm AlgorithmFor(const PositionOf<G>& position, const SearchFeatures& features) const {
    if (SidesIn<G>(position) > 2) return features.algorithm;
    if constexpr (PolicyEvaluator<E, G> && tree::InformedEvaluator<E, G>) {
      if (features.two_sided == Algorithm::kMonteCarlo && evaluator_.has_policy() &&
          E::Pieces(position) > multiplayer::kEndingPieces)
        return Algorithm::kMonteCarlo;
    }
    return Algorithm::kParanoid;
  }

  TranspositionTable& tt_;
  int threads_;
  CpuLevel cpu_;
  E evaluator_;
  MonteCarlo<G, E> monte_carlo_;
};

template <MultiPlayerGame G, ShareEvaluator<G> E>
Report<MoveOf<G>> MultiPlayerSearch<G, E>::Search(const History<G>& history,
                                                  const SearchRequest& request,
                                                  const Progress& progress) {
  const Algorithm algorithm = AlgorithmFor(history.position(), request.features);
  if (algorithm == Algorithm::kMonteCarlo) return monte_carlo_.Search(history, request, progress);
  if constexpr (G::kSides > 2) {
    if (algorithm == Algorithm::kMaxN)
      return MaxN<G, E>(tt_, threads_, cpu_, evaluator_).Search(history, request, progress);
  }
  return Paranoid<G, E>(tt_, threads_, cpu_, evaluator_).Search(history, request, progress);
}

}  // namespace crownhead
