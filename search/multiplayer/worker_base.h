#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "engine/history.h"
#include "eval/evaluator.h"
#include "eval/memo.h"
#include "search/budget.h"
#include "search/multiplayer/tuning.h"
#include "search/request.h"
#include "search/score.h"
#include "search/shares.h"
#include "search/transposition_table.h"
#include "search/tree/move_order.h"
#include "search/tree/path.h"

namespace crownhead::multiplayer {

// What the searches for several players do alike: play, order and judge. They differ only in whose
// values they back up.
template <MultiPlayerGame G, ShareEvaluator<G> E, class Cpu>
class WorkerBase {
 public:
  WorkerBase(const History<G>& history, E evaluator, const SearchFeatures& features,
             TranspositionTable& tt, NodeMeter& meter)
      : path_(history),
        features_(features),
        tt_(tt),
        meter_(meter),
        root_side_(SideOf<G>(history.position().ToMove())),
        par_(kWholeShare / SidesIn<G>(history.position())),
        evaluator_(std::move(evaluator)) {}

  int selective_depth() const { return path_.deepest_ply(); }

 protected:
  using Position = G::Position;
  using Node = tree::Node<G>;

  // The shares of a game that has ended here.
  CROWNHEAD_INLINE std::optional<Shares<G>> FinalShares(const Node& node) const {
    if (G::HasMove(node.position) && !path_.IsDrawn(node)) return std::nullopt;
    return EqualShares<G>(G::PlayersIn(node.position));
  }

  CROWNHEAD_INLINE Shares<G> Evaluate(const Node& node) {
    if (const Shares<G>* known = memo_.Find(node.hash)) return *known;
    return memo_.Keep(node.hash,
                      Cpu::template Run<&WorkerBase::EvaluateInline>(this, &node.position));
  }

  // A position is not judged while a capture is due, unless the captures have gone on too long.
  // The first iteration cannot be stopped, so it gives them up once it has overrun its limits.
  CROWNHEAD_INLINE bool IsLeaf(const Node& node, Depth depth) const {
    if (node.ply == kMaxPly) return true;
    if (depth > 0) return false;
    return !features_.quiescence || depth <= -kQuiescencePlies || meter_.overdrawn() ||
           !G::MustCapture(node.position);
  }

  CROWNHEAD_INLINE void ListMoves(Node& node) {
    G::GenerateMoves(node.position, node.moves);
    if (node.moves.size() >= kCostlyMoves) meter_.Settle();
  }

  // Returns how many of the listed moves are to be tried.
  CROWNHEAD_INLINE int OrderMoves(Node& node, int favourite, Depth depth) {
    const int count = static_cast<int>(node.moves.size());
    node.picker.Reset(count, favourite, [&](int index) {
      const int capture = G::CaptureSize(node.position, node.moves[index]);
      return capture > 0 ? kCaptureRating + capture
                         : history_.Rating(node.position, node.moves[index]);
    });
    return depth > 0 ? count : std::min(count, kQuiescenceMoves);
  }

  // Late-move reductions: a quiet move that the ordering put late is seldom best, so a shallower
  // look is enough unless it surprises.
  CROWNHEAD_INLINE int Reduction(const Node& node, MoveOf<G> move, int rank, Depth depth) const {
    if (!features_.reductions || depth < kReductionMinDepth || node.ply == 0) return 0;
    if (G::CaptureSize(node.position, move) > 0) return 0;
    return (rank >= kUnreducedMoves ? 1 : 0) + (rank >= kDoubleReductionFromMove ? 1 : 0);
  }

  CROWNHEAD_INLINE void Learn(const Node& node, int best_rank, Depth depth) {
    if (features_.history) UpdateHistory(history_, node, best_rank, depth);
  }

  // Keeps apart, in one table, the values that different kinds of search give a position.
  static constexpr uint64_t Salt(uint64_t kind) { return kind * 0xa0761d6478bd642f; }

  tree::Path<G> path_;
  const SearchFeatures features_;
  TranspositionTable& tt_;
  NodeMeter& meter_;
  const int root_side_;
  const Score par_;  // The root side's share in a draw, which scores count from.

 private:
  CROWNHEAD_INLINE Shares<G> EvaluateInline(const Position* position) {
    return evaluator_.Evaluate(*position);
  }

  E evaluator_;
  Memo<Shares<G>, kMemoBits> memo_;
  tree::MoveHistory<G> history_;
};

}  // namespace crownhead::multiplayer
