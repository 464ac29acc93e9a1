#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "eval/evaluator.h"
#include "search/multiplayer/tuning.h"
#include "search/multiplayer/worker_base.h"
#include "search/score.h"
#include "search/tree/move_order.h"
#include "search/tree/path.h"

namespace crownhead::multiplayer {

// What the depth-first searches add: which moves go first, and which deserve less depth.
template <MultiPlayerGame G, ShareEvaluator<G> E, class Cpu>
class OrderingWorker : public WorkerBase<G, E, Cpu> {
 public:
  using WorkerBase<G, E, Cpu>::WorkerBase;

 protected:
  using Node = tree::Node<G>;
  using WorkerBase<G, E, Cpu>::features_;

  // Returns how many of the listed moves are to be tried. The policy's ratings count down from 0.
  CROWNHEAD_INLINE int OrderMoves(Node& node, int favourite, Depth depth) {
    const int count = static_cast<int>(node.moves.size());
    if (this->HasPolicy() && depth > 0) {
      const std::span<const int16_t> ratings = this->Rate(node);
      const int best = std::ranges::max(ratings);
      node.picker.Reset(count, favourite, [&](int index) {
        return ratings[index] - best +
               history_.Rating(node.position, node.moves[index]) * kHistoryWorth /
                   tree::kHistoryLimit;
      });
    } else {
      node.picker.Reset(count, favourite, [&](int index) {
        const int capture = G::CaptureSize(node.position, node.moves[index]);
        return capture > 0 ? kCaptureRating + capture
                           : history_.Rating(node.position, node.moves[index]);
      });
    }
    return depth > 0 ? count : std::min(count, kQuiescenceMoves);
  }

  // Late-move reductions: a move that the ordering put late is seldom best, so a shallower look is
  // enough unless it surprises. A policy says how seldom, and may leave a move no depth at all.
  CROWNHEAD_INLINE int Reduction(const Node& node, MoveOf<G> move, int rank, Depth depth) const {
    if (!features_.reductions || node.ply == 0 || rank == 0 || depth <= 0) return 0;
    if (this->HasPolicy()) {
      const int doubt = std::max(-node.picker.RatingOf(rank), 0);
      return (kLeastReduction + kReductionPerPly * depth +
              doubt * (kDoubtReduction + kDoubtReductionPerPly * depth) / kRatingUnit) /
             100;
    }
    if (depth < kReductionMinDepth || G::CaptureSize(node.position, move) > 0) return 0;
    return (rank >= kUnreducedMoves ? 1 : 0) + (rank >= kDoubleReductionFromMove ? 1 : 0);
  }

  // Whether a move with that reduction is not worth even an evaluation.
  CROWNHEAD_INLINE static bool IsPruned(int reduction, Depth depth) {
    return reduction > 0 && reduction >= depth + kPruningSlack;
  }

  CROWNHEAD_INLINE static Depth Reduced(Depth depth, int reduction) {
    return reduction == 0 ? depth : std::max<Depth>(depth - reduction, 0);
  }

  CROWNHEAD_INLINE void Learn(const Node& node, int best_rank, Depth depth) {
    if (features_.history) UpdateHistory(history_, node, best_rank, depth);
  }

 private:
  tree::MoveHistory<G> history_;
};

}  // namespace crownhead::multiplayer
