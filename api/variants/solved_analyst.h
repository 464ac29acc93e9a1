#pragma once

#include <memory>
#include <utility>

#include "absl/status/statusor.h"
#include "api/variants/search_analyst.h"
#include "api/variants/typed_variant.h"
#include "engine/base/errors.h"
#include "engine/notation.h"
#include "eval/level.h"
#include "search/negamax/negamax.h"
#include "search/solver/look_up.h"
#include "search/solver/solution.h"

namespace crownhead {

// The Analyst of a small game. It looks every position up, unless asked to search, as the weaker
// levels and `bench` do.
template <NotatedGame G>
class SolvedAnalyst final : public SearchAnalyst<G, Negamax<G, LevelEvaluator<G>>> {
 public:
  using Base = SearchAnalyst<G, Negamax<G, LevelEvaluator<G>>>;
  using Base::Base;

  static absl::StatusOr<std::unique_ptr<Analyst>> Create(TranspositionTable tt,
                                                         const EngineOptions& options,
                                                         const VariantInfo& info) {
    RETURN_IF_ERROR(RefuseHandwritten(options, info));
    if (!options.weights.empty()) return BadInput(info.name, " has no network to give weights to");
    return std::make_unique<SolvedAnalyst>(std::move(tt), options);
  }

 private:
  Report<MoveOf<G>> Search(const History<G>& history, const SearchRequest& request,
                           const Negamax<G, LevelEvaluator<G>>::Progress& progress) override {
    if (!request.features.lookup) return Base::Search(history, request, progress);
    return LookUp(solution_, history, request);
  }

  const Solution<G> solution_;
};

}  // namespace crownhead
