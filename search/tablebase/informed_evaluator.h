#pragma once

#include <optional>
#include <utility>

#include "engine/base/cpu.h"
#include "engine/checkers/position.h"
#include "eval/evaluator.h"
#include "search/tablebase/prober.h"

namespace crownhead::tablebase {

// The evaluator E, and the tables with it: a tree::InformedEvaluator.
template <class Rules, class E>
class Informed {
 public:
  explicit Informed(const Prober<Rules>& prober, E evaluator = E())
      : evaluator_(std::move(evaluator)), prober_(prober) {}

  bool sees_threats() const { return SeesThreats(evaluator_); }

  CROWNHEAD_INLINE Score Evaluate(const checkers::Position& position) {
    return evaluator_.Evaluate(position);
  }

  CROWNHEAD_INLINE static int Pieces(const checkers::Position& position) {
    return checkers::Count(position.mover() | position.other());
  }

  int most_pieces() const { return prober_.most_pieces(); }
  int quick_pieces() const { return prober_.quick_pieces(); }

  std::optional<Score> LookUp(const checkers::Position& position, bool with_distance) {
    return prober_.ScoreOf(position, with_distance ? Detail::kDistance : Detail::kOutcome);
  }

 private:
  E evaluator_;
  Prober<Rules> prober_;
};

}  // namespace crownhead::tablebase
