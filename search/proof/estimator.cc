#include "search/proof/estimator.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace crownhead::proof {
namespace {

using checkers::Bitboard;
using checkers::Count;
using checkers::Direction;
using checkers::Position;

constexpr Bitboard kCentre = checkers::SquareSet({10, 11, 14, 15, 18, 19, 22, 23});
constexpr Score kMan = 100;

// The steps from each of `pieces` to the nearest of `targets`, added up.
int Distance(Bitboard pieces, Bitboard targets) {
  int steps = 0;
  for (Bitboard near = targets; near != 0 && (pieces &= ~near) != 0;) {
    steps += Count(pieces);
    near = (near | near << 4 | near << 5 | near >> 4 | near >> 5) & checkers::kBoard;
  }
  return steps;
}

// About how many one-square moves a side has that do not walk into a jump.
int SafeSteps(const Position& position, Player side) {
  const auto reached = [&](Player player, Direction direction) {
    const bool is_forward = (static_cast<int>(direction) > 0) == (player == checkers::kBlack);
    return Shift(position.pieces(player) & (is_forward ? checkers::kBoard : position.kings()),
                 direction);
  };
  Bitboard safe = position.empty();
  for (const Direction direction : checkers::kDirections)
    safe &= ~(reached(Opponent(side), direction) & Shift(position.empty(), Reverse(direction)));
  int steps = 0;
  for (const Direction direction : checkers::kDirections)
    steps += Count(reached(side, direction) & safe & ~reached(Opponent(side), Reverse(direction)));
  return steps;
}

}  // namespace

Cost Estimator::Estimate(const Position& position, bool after_progress, size_t ply) {
  const TranspositionEntry known =
      ply < kGuidedPlies ? tt_.Find(position.Hash()) : TranspositionEntry();
  at_least_ =
      known.bound == Bound::kLower || known.bound == Bound::kExact ? known.score : -kInfinity;
  at_most_ = known.bound == Bound::kUpper || known.bound == Bound::kExact ? known.score : kInfinity;
  if (position.ToMove() != goal_.player) at_least_ = -std::exchange(at_most_, -at_least_);
  return Resolve(position, after_progress, 0);
}

void Estimator::Reward(const Position& position) {
  if (uint16_t& habit = HabitOf(position); habit < UINT16_MAX) ++habit;
}

Cost Estimator::Resolve(const Position& position, bool after_progress, size_t captures) {
  const bool chooses = position.ToMove() == goal_.player;
  if (Count(position.mover() | position.other()) <= most_pieces_) {
    if (const std::optional<Score> known = knowledge_.LookUp(position)) {
      const Score score = chooses ? *known : -*known;
      if (score < kDraw || (score == kDraw && !goal_.draw_suffices)) return kHopeless;
      if (goal_.draw_suffices || (after_progress && knowledge_.IsWonInTime(position)))
        return kProvedCost;
    }
  }
  if (!knowledge_.MustCapture(position)) {
    if (knowledge_.HasMove(position)) return Guess(position);
    return chooses ? kHopeless : kProvedCost;
  }

  const Cost best_possible = chooses ? kProvedCost : kHopeless;
  Cost best = kHopeless - best_possible;
  knowledge_.GenerateMoves(position, captures_[captures]);
  for (const checkers::Move move : captures_[captures]) {
    // Where a count runs on through a capture, the search must count the plies.
    const bool is_fresh = goal_.draw_suffices || knowledge_.IsProgress(position, move);
    const Cost cost =
        std::max(Resolve(position.After(move), is_fresh, captures + 1), is_fresh ? kProvedCost : 1);
    best = chooses ? std::min(best, cost) : std::max(best, cost);
    if (best == best_possible) break;
  }
  return best;
}

Cost Estimator::Guess(const Position& position) {
  const Tuning& weights = tuning();
  const Player opponent = Opponent(goal_.player);
  const Bitboard ours = position.pieces(goal_.player);
  const Bitboard theirs = position.pieces(opponent);
  const Score margin = Evaluate(position) - weights.needed;
  const Cost costs = weights.piece * std::max(Count(ours | theirs) - most_pieces_, 0) +
                     (position.ToMove() == opponent ? weights.their_turn : 0) +
                     weights.their_king * Count(theirs & position.kings()) +
                     weights.their_step * SafeSteps(position, opponent) +
                     weights.their_centre * Count(theirs & kCentre) +
                     weights.distance * Distance(ours, theirs) +
                     weights.doubt * std::clamp(-margin, 0, kMostDoubt) / kMan;
  const Cost savings = weights.own_centre * Count(ours & kCentre) +
                       weights.habit * static_cast<int>(std::bit_width(HabitOf(position))) +
                       weights.ease * std::clamp(margin, -kMostEase, kMostEase) / kMan;
  return std::max(kBaseCost + costs - savings, 1);
}

Score Estimator::Evaluate(const Position& position) {
  const Score score = knowledge_.Evaluate(position);
  return std::clamp(position.ToMove() == goal_.player ? score : -score, at_least_, at_most_);
}

uint16_t& Estimator::HabitOf(const Position& position) {
  const Bitboard ours = position.pieces(goal_.player);
  const uint64_t hash = ours * 0x9e3779b97f4a7c15 + (ours & position.kings()) * 0xc2b2ae3d27d4eb4f;
  return habits_[hash >> (64 - kHabitBits)];
}

}  // namespace crownhead::proof
