// The search for two-player games. Read from SearchNode down.

#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "engine/history.h"
#include "eval/evaluator.h"
#include "search/budget.h"
#include "search/negamax/baseline.h"
#include "search/negamax/reduction.h"
#include "search/negamax/tuning.h"
#include "search/report.h"
#include "search/request.h"
#include "search/score.h"
#include "search/transposition_table.h"
#include "search/tree/deepening.h"
#include "search/tree/move_order.h"
#include "search/tree/path.h"
#include "search/tree/root_search.h"
#include "search/tree/shared_state.h"
#include "search/tree/tablebase_probe.h"
#include "search/tree/transposition_probe.h"

namespace crownhead {
namespace negamax {

// One thread's alpha-beta below the root.
//
// Scores are fail-soft: one outside the window is a bound on the truth. Once the meter has stopped
// they mean nothing, and nothing is stored.
template <class G, class E, class Cpu>
class TreeSearch {
 public:
  using Position = G::Position;
  using Move = G::Move;

  TreeSearch(const History<G>& history, E evaluator, const SearchFeatures& features,
             tree::SharedState& shared, NodeMeter& meter)
      : path_(history),
        tablebase_(history, evaluator, features.lookup),
        evaluator_(std::move(evaluator)),
        features_(features),
        follows_threats_(features.threats && !SeesThreats(evaluator_)),
        shared_(shared),
        tt_(shared.tt()),
        meter_(meter) {}

  Value SearchRootMove(Move move, int rank, Window window, Depth depth) {
    if (features_.baseline != Baseline::kNone) {
      return -BaselineSearch<G, E>{path_, evaluator_, meter_,
                                   features_.baseline == Baseline::kAlphaBeta}
                  .Search(path_.Play(path_.root(), move), -window, depth - 1);
    }
    return SearchMove<kPv>(path_.root(), move, rank, window, depth,
                           {.is_quiet = !G::MustCapture(path_.root().position)});
  }

  Line<Move> LineAfter(Move move) const { return {path_.LineAfter(move)}; }
  int selective_depth() const { return path_.deepest_ply(); }

 private:
  using Node = tree::Node<G>;
  using Best = tree::Best;
  using NodeType = tree::NodeType;
  using enum tree::NodeType;

  // How a node looks before its moves are searched.
  struct StaticEval {
    bool is_quiet = false;  // Its moves are no captures, and may be reduced.
    // Nothing if it cannot be relied on.
    std::optional<Value> value;
  };

  template <NodeType kType>
  CROWNHEAD_INLINE Value SearchNode(Node* const here, Window window, Depth depth) {
    assert(depth > 0 && window.alpha < window.beta);
    assert(kType == kPv || window.beta == window.alpha + 1);
    Node& node = *here;
    if (!meter_.Visit()) return kDraw;
    if (node.ply == kMaxPly) return evaluator_.Evaluate(node.position);

    // Nothing from here can beat a win that is already known nearer the root.
    if (WinIn(node.ply) <= window.alpha) return WinIn(node.ply);
    if (LossIn(node.ply) >= window.beta) return LossIn(node.ply);

    const tree::TranspositionProbe known(tt_, TranspositionKey(node, depth), node.ply);
    if (kType == kScout && known.Settles(window, depth)) return known.score();
    if (tablebase_.IsWorthProbing(node.position, depth)) {
      if (const auto score = ProbeTablebase(node, window, /*is_leaf=*/false)) return *score;
    }

    const bool must_capture = G::MustCapture(node.position);
    if (!must_capture && !G::HasMove(node.position)) return FinalScore<G>(node.position, node.ply);
    const StaticEval eval =
        must_capture ? StaticEval() : StaticEval{true, StaticValue(node, window)};
    if (kType == kScout) {
      if (const auto score = Futility(eval, window.beta, depth)) return *score;
      depth -= Razor(eval, window.alpha, depth) + Truncation(eval, window.beta, depth);
      if (depth == 0) return Quiesce(node, window, follows_threats_);
    }

    OrderMoves(node, known.move(), must_capture);
    const Best best = SearchMoves<kType>(node, window, depth + Extension(node), eval);
    if (meter_.stopped()) return kDraw;

    if (features_.history && best.score > window.alpha && !must_capture)
      UpdateHistory(history_, node, best.rank, depth);
    if (features_.table) known.Update(tt_, node, best, window, depth);
    return best.score;
  }

  template <NodeType kType>
  CROWNHEAD_INLINE Best SearchMoves(Node& node, Window window, Depth depth,
                                    const StaticEval& eval) {
    Best best;
    tree::MoveQueue queue(shared_, node.picker, static_cast<int>(node.moves.size()), node.hash,
                          depth - kUndividedPlies);
    for (int rank; (rank = queue.Next()) >= 0;) {
      const Move move = node.moves[node.picker.Picked(rank)];
      const Value score = SearchMove<kType>(node, move, rank, window, depth, eval);
      if (score <= best.score) continue;
      best = {score, rank};
      if (score <= window.alpha) continue;
      if (kType == kPv) node.ExtendLine(move);
      if (score >= window.beta) break;
      window.alpha = score;
      // With a good move in hand, the rest are less likely to matter.
      if (features_.reductions && depth >= kGoodMoveMinDepth && IsGuided(score)) depth -= 1;
    }
    return best;
  }

  // Principal-variation search: the first move is probably the best, so each later one is only
  // asked whether it is better, and is searched properly if it says yes.
  template <NodeType kType>
  CROWNHEAD_INLINE Value SearchMove(Node& node, Move move, int rank, Window window, Depth depth,
                                    const StaticEval& eval) {
    Node& child = path_.Play(node, move);
    if (depth > 1) tt_.Prefetch(child.hash);
    if (kType == kPv) child.reversed_line.clear();
    child.expects_cutoff = kType == kPv || rank > 0 || !node.expects_cutoff;
    if (path_.IsDrawn(child)) return meter_.Visit(), kDraw;

    if (kType == kScout || rank > 0) {
      const Window scout = -Window::Above(window.alpha);
      const int reduction = ReductionOf<kType>(node, move, child, rank, window.alpha, depth, eval);
      Value score = -Search<kScout>(child, scout, depth - 1 - reduction);
      if (score > window.alpha && reduction > 0) score = -Search<kScout>(child, scout, depth - 1);
      if (kType == kScout || score <= window.alpha) return score;
    }
    return -Search<kPv>(child, -window, depth - 1);
  }

  template <NodeType kType>
  CROWNHEAD_INLINE int ReductionOf(const Node& node, Move move, Node& child, int rank, Value alpha,
                                   Depth depth, const StaticEval& eval) {
    if (rank == 0 || !eval.is_quiet || !features_.reductions) return 0;
    // Far from the horizon, it costs little to judge the move itself first.
    const bool previews = depth >= kPreviewMinDepth && IsGuided(alpha);
    return Reduction(
        {.rank = rank,
         .history = history_.Rating(node.position, move),
         .shortfall = alpha - eval.value.value_or(alpha),
         .is_sacrifice = G::MustCapture(child.position),
         .is_pv = kType == kPv,
         .expects_cutoff = kType == kScout && node.expects_cutoff,
         .preview_shortfall = previews ? alpha + Quiesce(child, {}, follows_threats_) : Value(0)},
        depth);
  }

  template <NodeType kType>
  CROWNHEAD_INLINE Value Search(Node& node, Window window, Depth depth) {
    if (depth <= 0) return Quiesce(node, window, follows_threats_);
    return Cpu::template Run<&TreeSearch::SearchNode<kType>>(this, &node, window, depth);
  }

  // Quiescence. A position cannot be judged in the middle of an exchange, and since capturing is
  // compulsory the player cannot stand on the evaluation instead. Unless the evaluation sees
  // threats, a player who is about to be captured gets one quiet move, once, to show whether the
  // threat is real.
  CROWNHEAD_INLINE Value QuiesceNode(Node* const here, Window window, bool may_evade) {
    Node& node = *here;
    if (!meter_.Visit()) return kDraw;
    const bool may_go_on = features_.quiescence && node.ply < kMaxPly;
    if (!may_go_on || !G::MustCapture(node.position)) {
      if (!G::HasMove(node.position)) return FinalScore<G>(node.position, node.ply);
      if (!may_go_on || !may_evade || !G::IsThreatened(node.position)) {
        if (tablebase_.IsWorthProbing(node.position, 0)) {
          if (const auto score = ProbeTablebase(node, window, /*is_leaf=*/true)) return *score;
        }
        return evaluator_.Evaluate(node.position);
      }
      may_evade = false;
    }

    G::GenerateMoves(node.position, node.moves);
    Value best = -kInfinity;
    for (const Move move : node.moves) {
      Node& child = path_.Play(node, move);
      const Window rest = {std::max(window.alpha, best), window.beta};
      best =
          std::max(best, path_.IsDrawn(child) ? Value(kDraw) : -Quiesce(child, -rest, may_evade));
      if (best >= window.beta) break;
    }
    return best;
  }

  CROWNHEAD_INLINE Value Quiesce(Node& node, Window window, bool may_evade) {
    return Cpu::template Run<&TreeSearch::QuiesceNode>(this, &node, window, may_evade);
  }

  // What the endgame tables make of a node, unless it must be searched all the same. The distance
  // matters only when it is one win against another.
  [[gnu::noinline]] std::optional<Value> ProbeTablebase(const Node& node, Window window,
                                                        bool is_leaf) {
    const auto hit =
        tablebase_.Probe(node.position, node, IsDecisive(window.alpha) || IsDecisive(window.beta));
    if (!hit.has_value() || !(hit->is_final || is_leaf)) return std::nullopt;
    return tree::ScoreOf(*hit, node, evaluator_.Evaluate(node.position));
  }

  static bool IsGuided(Value score) { return std::abs(score) < kMostGuidedScore; }

  CROWNHEAD_INLINE std::optional<Value> StaticValue(const Node& node, Window window) {
    const bool is_reliable =
        IsGuided(window.alpha) && (SeesThreats(evaluator_) || !G::IsThreatened(node.position));
    return is_reliable ? std::optional<Value>(evaluator_.Evaluate(node.position)) : std::nullopt;
  }

  // Futility: near the horizon, a clear lead over beta will not be lost in the plies that are left.
  CROWNHEAD_INLINE std::optional<Value> Futility(const StaticEval& eval, Value beta,
                                                 Depth depth) const {
    if (!features_.futility || !eval.value || depth > kFutilityMaxDepth) return std::nullopt;
    const Score margin = Margin{kFutilityBase, kFutilityPerPly}.At(depth);
    if (*eval.value - margin < beta) return std::nullopt;
    return *eval.value - margin / 2;
  }

  // Razoring: nor is a position far below alpha likely to recover, so it gets a ply less to try.
  CROWNHEAD_INLINE int Razor(const StaticEval& eval, Value alpha, Depth depth) const {
    if (!features_.futility || !eval.value || depth > kRazorMaxDepth) return 0;
    return *eval.value + Margin{kRazorBase, kRazorPerPly}.At(depth) <= alpha ? 1 : 0;
  }

  // Truncation: further from the horizon, the larger the lead the less depth is spent on checking
  // it.
  CROWNHEAD_INLINE int Truncation(const StaticEval& eval, Value beta, Depth depth) const {
    if (!features_.futility || !eval.value) return 0;
    const int plies = (*eval.value - beta - kTruncationBase) / kTruncationPerPly;
    return std::clamp(plies, 0, std::min<int>(kMostTruncation, depth - 1));
  }

  // A forced move costs no depth, since it adds no branches.
  CROWNHEAD_INLINE int Extension(const Node& node) const {
    return features_.extensions && node.moves.size() == 1 ? 1 : 0;
  }

  CROWNHEAD_INLINE void OrderMoves(Node& node, int favourite, bool must_capture) {
    const Position position = node.position;
    G::GenerateMoves(position, node.moves);
    assert(!node.moves.empty());
    node.picker.Reset(static_cast<int>(node.moves.size()), favourite, [&](int index) {
      return must_capture ? G::CaptureSize(position, node.moves[index])
                          : history_.Rating(position, node.moves[index]);
    });
  }

  tree::Path<G> path_;
  tree::TablebaseProbe<G, E> tablebase_;
  E evaluator_;
  const SearchFeatures features_;
  const bool follows_threats_;
  tree::SharedState& shared_;
  TranspositionTable& tt_;
  NodeMeter& meter_;
  tree::MoveHistory<G> history_;
};

}  // namespace negamax

template <TwoPlayerGame G, Evaluator<G> E>
using Negamax = Deepening<G, E, tree::LazySmp<G, E, negamax::TreeSearch>>;

}  // namespace crownhead
