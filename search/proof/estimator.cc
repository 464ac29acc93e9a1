#include "search/proof/estimator.h"

#include <algorithm>
#include <optional>

namespace crownhead::proof {
namespace {

using checkers::Bitboard;
using checkers::Count;
using checkers::Position;

// The steps from each of `pieces` to the nearest of `targets`, added up.
int Distance(Bitboard pieces, Bitboard targets) {
  int steps = 0;
  for (Bitboard near = targets; near != 0 && (pieces &= ~near) != 0;) {
    steps += Count(pieces);
    near = (near | near << 4 | near << 5 | near >> 4 | near >> 5) & checkers::kBoard;
  }
  return steps;
}

}  // namespace

Cost Estimator::Estimate(const Position& position, bool after_progress) {
  hint_ = {};
  if (tuning().hint) {
    hint_ = tt_.Find(position.Hash());
    if (position.ToMove() != goal_.player) {
      hint_.score = -hint_.score;
      hint_.bound = hint_.bound == Bound::kLower   ? Bound::kUpper
                    : hint_.bound == Bound::kUpper ? Bound::kLower
                                                   : hint_.bound;
    }
  }
  return Resolve(position, after_progress, 0);
}

Cost Estimator::Resolve(const Position& position, bool after_progress, size_t ply) {
  const bool chooses = position.ToMove() == goal_.player;
  if (Count(position.mover() | position.other()) <= most_pieces_) {
    if (const std::optional<Score> known = knowledge_.LookUp(position)) {
      const Score score = chooses ? *known : -*known;
      if (score < kDraw || (score == kDraw && !goal_.draw_suffices)) return kHopeless;
      if (goal_.draw_suffices || after_progress) return kProvedCost;
    }
  }
  if (!knowledge_.MustCapture(position)) {
    if (knowledge_.HasMove(position)) return Guess(position);
    return chooses ? kHopeless : kProvedCost;
  }

  const Cost best_possible = chooses ? kProvedCost : kHopeless;
  Cost best = kHopeless - best_possible;
  knowledge_.GenerateMoves(position, captures_[ply]);
  for (const checkers::Move move : captures_[ply]) {
    const Cost cost = Resolve(position.After(move), /*after_progress=*/true, ply + 1);
    best = chooses ? std::min(best, cost) : std::max(best, cost);
    if (best == best_possible) break;
  }
  return best;
}

Cost Estimator::Guess(const Position& position) {
  const Tuning& weights = tuning();
  const Bitboard ours = position.pieces(goal_.player);
  const Bitboard theirs = position.pieces(Opponent(goal_.player));
  Score score = (position.ToMove() == goal_.player ? 1 : -1) * knowledge_.Evaluate(position);
  if (hint_.bound == Bound::kLower || hint_.bound == Bound::kExact)
    score = std::max<Score>(score, hint_.score);
  if (hint_.bound == Bound::kUpper || hint_.bound == Bound::kExact)
    score = std::min<Score>(score, hint_.score);
  const Score margin = score - weights.needed;
  return 1 + weights.piece * std::max(Count(ours | theirs) - most_pieces_, 0) +
         weights.king * Count(theirs & position.kings()) +
         weights.distance * Distance(ours, theirs) + weights.threat * Distance(theirs, ours) +
         weights.doubt * std::clamp(-margin, 0, weights.cap) / 100 +
         weights.ease * (400 - std::clamp(margin, -400, 400)) / 100;
}

}  // namespace crownhead::proof
