// The search for two-player games. Read from SearchNode down.

#ifndef SEARCH_NEGAMAX_NEGAMAX_H_
#define SEARCH_NEGAMAX_NEGAMAX_H_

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
#include "search/negamax/reduction.h"
#include "search/negamax/tuning.h"
#include "search/report.h"
#include "search/request.h"
#include "search/score.h"
#include "search/transposition_table.h"
#include "search/tree/commons.h"
#include "search/tree/deepening.h"
#include "search/tree/move_order.h"
#include "search/tree/oracle.h"
#include "search/tree/path.h"
#include "search/tree/root_search.h"
#include "search/tree/table_access.h"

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
             tree::Commons& commons, NodeMeter& meter)
      : path_(history),
        oracle_(history, evaluator, features.lookup),
        evaluator_(std::move(evaluator)),
        features_(features),
        follows_threats_(features.threats && !SeesThreats(evaluator_)),
        commons_(commons),
        table_(commons.table()),
        meter_(meter) {}

  Score SearchRootMove(Move move, int rank, Window window, int depth) {
    return SearchMove<kPv>(path_.root(), move, rank, window, depth, /*outlook=*/{});
  }

  Line<Move> LineAfter(Move move) const { return {path_.LineAfter(move)}; }

 private:
  using Node = tree::Node<G>;
  using Best = tree::Best;
  using NodeType = tree::NodeType;
  using enum tree::NodeType;

  // How a node looks before its moves are searched.
  struct Outlook {
    bool is_quiet = false;  // Its moves are no captures, and may be reduced.
    // Its evaluation, if that can be relied on.
    std::optional<Score> guess;
  };

  template <NodeType kType>
  CROWNHEAD_INLINE Score SearchNode(Node* const here, Window window, int depth) {
    Node& node = *here;
    if (!meter_.Visit()) return kDraw;
    if (node.ply == kMaxPly) return evaluator_.Evaluate(node.position);

    // Nothing from here can beat a win that is already known nearer the root.
    if (WinIn(node.ply) <= window.alpha) return WinIn(node.ply);
    if (LossIn(node.ply) >= window.beta) return LossIn(node.ply);

    const tree::Recollection known(table_, TableKey(node, depth), node.ply);
    if (kType == kScout && known.Settles(window, depth)) return known.score();
    if (oracle_.IsWorthAsking(node.position, depth)) {
      if (const auto score = LookUp(node, window, /*is_leaf=*/false)) return *score;
    }

    const bool must_capture = G::MustCapture(node.position);
    if (!must_capture && !G::HasMove(node.position)) return FinalScore<G>(node.position, node.ply);
    const Outlook outlook = must_capture ? Outlook() : Outlook{true, Guess(node, window)};
    if (kType == kScout) {
      if (const auto score = Futility(outlook, window.beta, depth)) return *score;
      depth -= Razor(outlook, window.alpha, depth);
      if (depth == 0) return Quiesce(node, window, follows_threats_);
    }

    OrderMoves(node, known.move(), must_capture);
    const Best best = SearchMoves<kType>(node, window, depth + Extension(node), outlook);
    if (meter_.stopped()) return kDraw;

    if (features_.history && best.score > window.alpha && !must_capture)
      UpdateHistory(history_, node, best.rank, depth);
    if (features_.table) known.Update(table_, node, best, window, depth);
    return best.score;
  }

  template <NodeType kType>
  CROWNHEAD_INLINE Best SearchMoves(Node& node, Window window, int depth, const Outlook& outlook) {
    Best best;
    tree::Agenda agenda(commons_, node.picker, static_cast<int>(node.moves.size()), node.hash,
                        depth);
    for (int rank; (rank = agenda.Next()) >= 0;) {
      const Move move = node.moves[node.picker.Picked(rank)];
      const Score score = SearchMove<kType>(node, move, rank, window, depth, outlook);
      if (score <= best.score) continue;
      best = {score, rank};
      if (score <= window.alpha) continue;
      if (kType == kPv) node.ExtendLine(move);
      if (score >= window.beta) break;
      window.alpha = score;
    }
    return best;
  }

  // Principal-variation search: the first move is probably the best, so each later one is only
  // asked whether it is better, and is searched properly if it says yes.
  template <NodeType kType>
  CROWNHEAD_INLINE Score SearchMove(Node& node, Move move, int rank, Window window, int depth,
                                    const Outlook& outlook) {
    Node& child = path_.Play(node, move);
    if (depth > 1) table_.Prefetch(child.hash);
    if (kType == kPv) child.reversed_line.clear();
    if (path_.IsDrawn(child)) return meter_.Visit(), kDraw;

    if (kType == kScout || rank > 0) {
      const Window scout = -Window::Above(window.alpha);
      const int reduction =
          !outlook.is_quiet || !features_.reductions
              ? 0
              : Reduction({.rank = rank,
                           .history = history_.Rating(node.position, move),
                           .shortfall = window.alpha - outlook.guess.value_or(window.alpha),
                           .is_sacrifice = G::MustCapture(child.position),
                           .is_pv = kType == kPv},
                          depth);
      Score score = -Search<kScout>(child, scout, depth - 1 - reduction);
      if (score > window.alpha && reduction > 0) score = -Search<kScout>(child, scout, depth - 1);
      if (kType == kScout || score <= window.alpha) return score;
    }
    return -Search<kPv>(child, -window, depth - 1);
  }

  template <NodeType kType>
  CROWNHEAD_INLINE Score Search(Node& node, Window window, int depth) {
    if (depth <= 0) return Quiesce(node, window, follows_threats_);
    return Cpu::template Run<&TreeSearch::SearchNode<kType>>(this, &node, window, depth);
  }

  // Quiescence. A position cannot be judged in the middle of an exchange, and since capturing is
  // compulsory the player cannot stand on the evaluation instead. Unless the evaluation sees
  // threats, a player who is about to be captured gets one quiet move, once, to show whether the
  // threat is real.
  CROWNHEAD_INLINE Score QuiesceNode(Node* const here, Window window, bool may_evade) {
    Node& node = *here;
    if (!meter_.Visit()) return kDraw;
    const bool may_go_on = features_.quiescence && node.ply < kMaxPly;
    if (!may_go_on || !G::MustCapture(node.position)) {
      if (!G::HasMove(node.position)) return FinalScore<G>(node.position, node.ply);
      if (!may_go_on || !may_evade || !G::IsThreatened(node.position)) {
        if (oracle_.IsWorthAsking(node.position, 0)) {
          if (const auto score = LookUp(node, window, /*is_leaf=*/true)) return *score;
        }
        return evaluator_.Evaluate(node.position);
      }
      may_evade = false;
    }

    G::GenerateMoves(node.position, node.moves);
    Score best = -kInfinity;
    for (const Move move : node.moves) {
      Node& child = path_.Play(node, move);
      const Window rest = {std::max(window.alpha, best), window.beta};
      best = std::max(best, path_.IsDrawn(child) ? kDraw : -Quiesce(child, -rest, may_evade));
      if (best >= window.beta) break;
    }
    return best;
  }

  CROWNHEAD_INLINE Score Quiesce(Node& node, Window window, bool may_evade) {
    return Cpu::template Run<&TreeSearch::QuiesceNode>(this, &node, window, may_evade);
  }

  // What the endgame tables make of a node, unless it must be searched all the same. The distance
  // matters only when it is one win against another.
  [[gnu::noinline]] std::optional<Score> LookUp(const Node& node, Window window, bool is_leaf) {
    const auto finding = oracle_.Consult(node.position, node.quiet_plies,
                                         IsDecisive(window.alpha) || IsDecisive(window.beta));
    if (!finding.has_value() || !(finding->is_final || is_leaf)) return std::nullopt;
    return tree::ScoreOf(*finding, node, evaluator_.Evaluate(node.position));
  }

  CROWNHEAD_INLINE std::optional<Score> Guess(const Node& node, Window window) {
    const bool is_reliable = std::abs(window.alpha) < kMostGuidedScore &&
                             (SeesThreats(evaluator_) || !G::IsThreatened(node.position));
    return is_reliable ? std::optional(evaluator_.Evaluate(node.position)) : std::nullopt;
  }

  // Futility: near the horizon, a clear lead over beta will not be lost in the plies that are left.
  CROWNHEAD_INLINE std::optional<Score> Futility(const Outlook& outlook, Score beta,
                                                 int depth) const {
    if (!features_.futility || !outlook.guess || depth > kFutilityMaxDepth) return std::nullopt;
    const Score assured = *outlook.guess - kFutilityMargin.At(depth);
    return assured >= beta ? std::optional(assured) : std::nullopt;
  }

  // Razoring: nor is a position far below alpha likely to recover, so it gets a ply less to try.
  CROWNHEAD_INLINE int Razor(const Outlook& outlook, Score alpha, int depth) const {
    if (!features_.futility || !outlook.guess || depth > kRazorMaxDepth) return 0;
    return *outlook.guess + kRazorMargin.At(depth) <= alpha ? 1 : 0;
  }

  // A forced move costs no depth, since it adds no branches.
  CROWNHEAD_INLINE int Extension(const Node& node) const {
    return features_.extensions && node.moves.size() == 1 ? 1 : 0;
  }

  CROWNHEAD_INLINE void OrderMoves(Node& node, int favourite, bool must_capture) {
    const Position position = node.position;
    G::GenerateMoves(position, node.moves);
    node.picker.Reset(static_cast<int>(node.moves.size()), favourite, [&](int index) {
      return must_capture ? G::CaptureSize(position, node.moves[index])
                          : history_.Rating(position, node.moves[index]);
    });
  }

  tree::Path<G> path_;
  tree::Oracle<G, E> oracle_;
  E evaluator_;
  const SearchFeatures features_;
  const bool follows_threats_;
  tree::Commons& commons_;
  TranspositionTable& table_;
  NodeMeter& meter_;
  tree::MoveHistory<G> history_;
};

}  // namespace negamax

template <TwoPlayerGame G, Evaluator<G> E>
using Negamax = Deepening<G, E, tree::LazySmp<G, E, negamax::TreeSearch>>;

}  // namespace crownhead

#endif  // SEARCH_NEGAMAX_NEGAMAX_H_
