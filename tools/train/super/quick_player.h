#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/base/ordering.h"
#include "engine/move_list.h"
#include "eval/super_checkers/evaluator.h"
#include "search/multiplayer/tuning.h"
#include "search/shares.h"

namespace crownhead::super_checkers {

// Chooses a move with no search, by judging the few that the policy likes best. Its games cost a
// tenth of the shortest search's, and teach the shares, but the policy nothing.
template <class Rules>
class QuickPlayer {
 public:
  // They must outlive it. If they have no policy, it judges every move.
  explicit QuickPlayer(const Weights& weights) : evaluator_(weights, BestCpuLevel()) {}

  // Its place in `moves`.
  uint16_t Choose(const Position<Rules>& position, std::span<const Move> moves) {
    ratings_.assign(moves.size(), 0);
    order_.resize(moves.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (evaluator_.has_policy()) {
      evaluator_.Rate(position, moves, ratings_.data());
      const size_t judged = std::min(moves.size(), kLeastJudged + moves.size() / kMovesPerJudged);
      StableSortFirst(order_, judged, [this](uint16_t index) { return ratings_[index]; });
      order_.resize(judged);
    }

    uint16_t best = 0;
    int best_worth = INT32_MIN;
    for (const uint16_t index : order_) {
      const int worth = Judge(position.After(moves[index]))[SideOf<G>(position.ToMove())] +
                        ratings_[index] * kShareOfARating / kRatingUnit;
      if (worth > best_worth) best = index, best_worth = worth;
    }
    return best;
  }

 private:
  using G = SuperCheckers<Rules>;

  static constexpr size_t kLeastJudged = 3;
  static constexpr size_t kMovesPerJudged = 8;
  // What it is worth that a move is e times as likely.
  static constexpr int kShareOfARating = kWholeShare / 250;

  // After the greediest of the captures that are due.
  Shares<G> Judge(Position<Rules> position) {
    for (int ply = 0;
         ply < multiplayer::kQuiescencePlies && G::HasMove(position) && G::MustCapture(position);
         ++ply) {
      ListMoves<G>(position, captures_);
      position = position.After(std::ranges::max(
          captures_, {}, [&position](Move move) { return G::CaptureSize(position, move); }));
    }
    return G::HasMove(position) ? evaluator_.Evaluate(position)
                                : EqualShares<G>(G::PlayersIn(position));
  }

  EitherEvaluator<Rules> evaluator_;
  std::vector<int16_t> ratings_;
  std::vector<uint16_t> order_;
  MoveList<Move> captures_;
};

}  // namespace crownhead::super_checkers
