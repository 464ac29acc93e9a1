#pragma once

#include <optional>

#include "engine/base/cpu.h"
#include "engine/checkers/position.h"
#include "eval/checkers/handwritten.h"
#include "eval/checkers/network.h"
#include "eval/evaluator.h"

namespace crownhead::checkers {

// Either evaluation, chosen at run time: a branch that always goes one way costs less than a second
// copy of the search.
template <class Rules>
class EitherEvaluator {
 public:
  // With no network, the hand-written evaluation.
  EitherEvaluator(const Network* network, CpuLevel cpu) {
    if (network != nullptr) learned_.emplace(*network, cpu);
  }

  bool sees_threats() const { return learned_.has_value(); }

  CROWNHEAD_INLINE Score Evaluate(const Position& position) {
    return learned_.has_value() ? learned_->Evaluate(position)
                                : HandwrittenEvaluator<Rules>().Evaluate(position);
  }

 private:
  std::optional<NetworkEvaluator> learned_;
};

}  // namespace crownhead::checkers
