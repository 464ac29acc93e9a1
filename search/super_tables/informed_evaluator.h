#pragma once

#include <optional>

#include "engine/base/cpu.h"
#include "eval/super_checkers/evaluator.h"
#include "search/score.h"
#include "search/super_tables/library.h"

namespace crownhead::super_tables {

// A network, and the tables with it if there are any: a tree::InformedEvaluator.
template <class Rules>
class Informed : public super_checkers::EitherEvaluator<Rules> {
 public:
  using Position = super_checkers::Position<Rules>;
  using super_checkers::EitherEvaluator<Rules>::EitherEvaluator;

  // The library must outlive it and its copies.
  Informed(const super_checkers::Weights& weights, CpuLevel cpu, Library* library)
      : Informed::EitherEvaluator(weights, cpu), library_(library) {}

  CROWNHEAD_INLINE static int Pieces(const Position& position) {
    return super_checkers::Count(position.occupied());
  }

  int most_pieces() const { return library_ == nullptr ? 0 : library_->most_pieces(); }

  std::optional<Score> LookUp(const Position& position, bool /*with_distance*/) {
    return position.IsOver() ? WinIn(0) : library_->Find(position);
  }

 private:
  Library* library_ = nullptr;
};

}  // namespace crownhead::super_tables
