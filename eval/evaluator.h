#ifndef EVAL_EVALUATOR_H_
#define EVAL_EVALUATOR_H_

#include <concepts>

#include "engine/game.h"

namespace crownhead {

// What a position is worth to the player to move. In checkers a man is worth about 100.
using Score = int;

// No evaluation goes beyond this either way, which leaves the scores above it to forced results.
inline constexpr Score kMaxEvaluation = 8000;

// Judges a position without looking ahead. Each search thread has a copy of its own, so an
// evaluator may keep state, such as the last position's partial sums, to update from.
template <class E, class G>
concept Evaluator = std::copyable<E> && requires(E evaluator, const PositionOf<G> position) {
  { evaluator.Evaluate(position) } -> std::same_as<Score>;
};

}  // namespace crownhead

#endif  // EVAL_EVALUATOR_H_
