#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/base/cpu.h"
#include "engine/super_checkers/game.h"
#include "eval/evaluator.h"
#include "eval/super_checkers/board_network.h"
#include "eval/super_checkers/network.h"
#include "eval/super_checkers/weights_file.h"

namespace crownhead::super_checkers {

// A network of either format, chosen at run time: a branch that always goes one way costs less than
// a second copy of the searches. The network must outlive it and its copies.
template <class Rules>
class EitherEvaluator {
 public:
  EitherEvaluator() : EitherEvaluator(ShippedWeights(Rules::kName), BestCpuLevel()) {}

  // NOLINTNEXTLINE(google-explicit-constructor): released programs hand one to a search.
  EitherEvaluator(const NetworkEvaluator<Rules>& counts) : counts_(counts) {}

  EitherEvaluator(const Weights& weights, CpuLevel cpu) {
    if (weights.board != nullptr) {
      board_.emplace(*weights.board, cpu);
    } else {
      counts_.emplace(*weights.counts);
    }
  }

  CROWNHEAD_INLINE Shares<SuperCheckers<Rules>> Evaluate(const Position<Rules>& position) {
    return board_.has_value() ? board_->Evaluate(position) : EvaluateCounts(position);
  }

  bool has_policy() const { return board_.has_value(); }

  void Rate(const Position<Rules>& position, std::span<const Move> moves, int16_t* ratings) {
    board_->Rate(position, moves, ratings);
  }

 private:
  [[gnu::noinline]] Shares<SuperCheckers<Rules>> EvaluateCounts(const Position<Rules>& position) {
    return counts_->Evaluate(position);
  }

  std::optional<BoardEvaluator<Rules>> board_;
  std::optional<NetworkEvaluator<Rules>> counts_;
};

}  // namespace crownhead::super_checkers
