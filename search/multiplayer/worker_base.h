#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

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
#include "search/tree/path.h"
#include "search/tree/tablebase_probe.h"

namespace crownhead::multiplayer {

// What the searches for several players do alike: play, rate and judge. They differ only in whose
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
        tablebase_(history, evaluator, features.lookup),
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

  // What the endgame tables promise the side to move, whatever the draw rules.
  CROWNHEAD_INLINE std::optional<Score> LookUp(const Node& node) {
    if (!tablebase_.Covers(node.position)) [[likely]]
      return std::nullopt;
    const auto hit = tablebase_.Probe(node.position, node, /*with_distance=*/true);
    return hit.has_value() && hit->is_final ? std::optional(hit->score) : std::nullopt;
  }

  CROWNHEAD_INLINE Shares<G> Evaluate(const Node& node) {
    if (const std::optional<Score> score = LookUp(node))
      return SharesOf<G>(node.position, OutcomeOf(*score));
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

  CROWNHEAD_INLINE bool HasPolicy() const {
    if constexpr (PolicyEvaluator<E, G>) return evaluator_.has_policy();
    return false;
  }

  // The policy's rating of each listed move, until the next call. With no policy, all are 0.
  CROWNHEAD_INLINE std::span<const int16_t> Rate(const Node& node) {
    ratings_.assign(node.moves.size(), 0);
    if constexpr (PolicyEvaluator<E, G>) {
      if (HasPolicy() && node.moves.size() > 1)
        evaluator_.Rate(node.position, node.moves, ratings_.data());
    }
    return ratings_;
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

  tree::TablebaseProbe<G, E> tablebase_;
  E evaluator_;
  Memo<Shares<G>, kMemoBits> memo_;
  std::vector<int16_t> ratings_;
};

}  // namespace crownhead::multiplayer
