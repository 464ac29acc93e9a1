#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>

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

// Whether it can judge a position in which the player to move is about to be captured.
template <class E>
constexpr bool SeesThreats(const E& evaluator) {
  if constexpr (requires { evaluator.sees_threats(); }) return evaluator.sees_threats();
  return false;
}

// What is at stake in a game of several sides.
inline constexpr Score kWholeShare = 10000;

// What each side can expect of it. They add up to kWholeShare, and a side has none just when it is
// out.
template <class G>
using Shares = std::array<int16_t, SidesOf<G>()>;

// An Evaluator for a MultiPlayerGame that is not over.
template <class E, class G>
concept ShareEvaluator = std::copyable<E> && requires(E evaluator, const PositionOf<G> position) {
  { evaluator.Evaluate(position) } -> std::same_as<Shares<G>>;
};

// A move that is rated this much above another is e times as likely to be the best.
inline constexpr int kRatingUnit = 256;
inline constexpr int kMostRating = 32 * kRatingUnit;

// One that can also rate the moves of a position, if it has a policy.
template <class E, class G>
concept PolicyEvaluator = requires(E evaluator, const PositionOf<G> position,
                                   std::span<const MoveOf<G>> moves, int16_t* ratings) {
  { evaluator.has_policy() } -> std::same_as<bool>;
  { evaluator.Rate(position, moves, ratings) };
};

}  // namespace crownhead
