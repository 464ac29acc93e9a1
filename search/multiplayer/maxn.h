// Max-n search. Read from SearchNode down.

#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "engine/history.h"
#include "eval/evaluator.h"
#include "search/budget.h"
#include "search/multiplayer/ordering_worker.h"
#include "search/multiplayer/tuning.h"
#include "search/report.h"
#include "search/request.h"
#include "search/score.h"
#include "search/shares.h"
#include "search/transposition_table.h"
#include "search/tree/deepening.h"
#include "search/tree/path.h"
#include "search/tree/root_search.h"
#include "search/tree/shared_state.h"
#include "search/tree/transposition_probe.h"

namespace crownhead {

namespace multiplayer {

// One thread's max-n below the root: each player takes the move that gives their own side the
// greatest share, and the first of several that give the same.
template <class G, class E, class Cpu>
class MaxNTree : OrderingWorker<G, E, Cpu> {
 public:
  using Move = G::Move;

  MaxNTree(const History<G>& history, const E& evaluator, const SearchFeatures& features,
           tree::SharedState& shared, NodeMeter& meter)
      : Base(history, evaluator, features, shared.tt(), meter), shared_(shared) {}

  Value SearchRootMove(Move move, int /*rank*/, Window window, Depth depth) {
    Node& child = path_.Play(path_.root(), move);
    const Assurance root = {root_side_,
                            std::clamp<Score>(window.alpha + par_, kNothing, kWholeShare - 1)};
    const Result result = Search(child, {.parent = root}, depth - 1);
    if (result.cut != Cut::kNone) return window.alpha;
    root_shares_ = result.shares;
    root_depth_ = depth;
    const Score ours = result.shares[root_side_];
    return ours == kWholeShare ? WinIn(1 + static_cast<int>(child.reversed_line.size()))
                               : ours - par_;
  }

  // Where the table cut the line short, it also knows how the line goes on.
  Line<Move> LineAfter(Move move) {
    Line<Move> line{.moves = path_.LineAfter(move), .shares = SharesByPlayer<G>(root_shares_)};
    Node* node = &path_.root();
    for (const Move played : line.moves) node = &path_.Play(*node, played);
    while (node->ply < root_depth_ && !Base::FinalShares(*node).has_value()) {
      G::GenerateMoves(node->position, node->moves);
      const size_t index = tt_.Find(KeyOf(*node, root_depth_ - node->ply)).move;
      if (index >= node->moves.size()) break;
      node = &path_.Play(*node, line.moves.emplace_back(node->moves[index]));
    }
    return line;
  }

 private:
  using Base = OrderingWorker<G, E, Cpu>;
  using Base::features_, Base::meter_, Base::par_, Base::path_, Base::root_side_, Base::tt_;
  using Node = tree::Node<G>;

  static constexpr int16_t kNoSide = -1;
  static constexpr Score kNothing = -kWholeShare;

  // What the player at a node above is already sure of, by another move.
  struct Assurance {
    int side = kNoSide;
    Score share = kNothing;
  };

  struct Assurances {
    Assurance parent;
    Assurance grandparent;
  };

  enum class Cut : uint8_t {
    kNone,
    kShallow,      // The parent will not come here.
    kSpeculative,  // If the parent comes here, the grandparent will not go there.
  };

  struct Result {
    Shares<G> shares{};
    Cut cut = Cut::kNone;
  };

  // The state of the choice at one node.
  struct Choice {
    Result result;
    Score share = kNothing;  // The mover's.
    int rank = 0;
    uint64_t speculated = 0;  // The ranks that were cut on speculation.
  };

  CROWNHEAD_INLINE Result SearchNode(Node* const here, Assurances above, Depth depth) {
    Node& node = *here;
    node.reversed_line.clear();
    if (!meter_.Visit()) return {};
    if (const auto shares = Base::FinalShares(node)) return {*shares};
    if (Base::IsLeaf(node, depth)) return {Base::Evaluate(node)};

    // Listing the moves first hides the wait for the table.
    const uint64_t key = KeyOf(node, depth);
    tt_.Prefetch(key);
    Base::ListMoves(node);
    const TranspositionEntry known = tt_.Find(key);
    if (const auto shares = Recall(key, known, depth)) return {*shares};

    const Choice choice = Choose(node, Base::OrderMoves(node, known.move, depth), above, depth);
    if (meter_.stopped() || depth <= 0) return choice.result;
    Base::Learn(node, choice.rank, depth);
    Remember(key, node, choice, depth);
    return choice.result;
  }

  CROWNHEAD_INLINE Choice Choose(Node& node, int count, Assurances above, Depth depth) {
    const int side = SideOf<G>(node.position.ToMove());
    Choice choice;
    tree::MoveQueue queue(shared_, node.picker, count, node.hash, depth);
    for (int rank; choice.share < kWholeShare && (rank = queue.Next()) >= 0;) {
      const bool may_speculate = rank < 64 && IsRefuted(choice, above.parent);
      Try(node, rank, {{side, choice.share}, may_speculate ? above.parent : Assurance()}, depth,
          choice);
      choice.result.cut = CutOf(side, choice.share, above);
      if (choice.result.cut != Cut::kNone) return choice;
    }
    if (choice.speculated == 0) return choice;

    // The speculation was that the parent would refuse whatever is chosen here.
    if (IsRefuted(choice, above.parent)) {
      choice.result.cut = Cut::kShallow;
      return choice;
    }
    for (uint64_t rest = choice.speculated; rest != 0; rest &= rest - 1) {
      Try(node, std::countr_zero(rest), {{side, choice.share - 1}}, depth, choice);
    }
    return choice;
  }

  CROWNHEAD_INLINE void Try(Node& node, int rank, Assurances above, Depth depth, Choice& choice) {
    const int side = above.parent.side;
    const Move move = node.moves[node.picker.Picked(rank)];
    const auto is_better = [&](const Result& result) {
      const Score needed = rank < choice.rank ? choice.share : choice.share + 1;
      return result.cut == Cut::kNone && result.shares[side] >= needed;
    };
    const int reduction = Base::Reduction(node, move, rank, depth);
    if (choice.share > 0 && Base::IsPruned(reduction, depth)) return;
    Node& child = path_.Play(node, move);
    const Depth reduced = Base::Reduced(depth - 1, reduction);
    Result result = Search(child, above, reduced);
    if (reduced < depth - 1 && is_better(result)) result = Search(child, above, depth - 1);
    if (result.cut == Cut::kSpeculative) choice.speculated |= uint64_t{1} << rank;
    if (!is_better(result)) return;
    choice = {result, result.shares[side], rank, choice.speculated};
    node.ExtendLine(move);
  }

  // Whether the parent would refuse the best move so far.
  CROWNHEAD_INLINE static bool IsRefuted(const Choice& choice, Assurance parent) {
    return choice.share != kNothing && parent.side != kNoSide &&
           choice.result.shares[parent.side] <= parent.share;
  }

  // Shares add up to a constant, so what the mover is sure of is lost to the players above. Shallow
  // pruning (Korf) looks at one of them, and speculative pruning (Sturtevant) at two.
  CROWNHEAD_INLINE static Cut CutOf(int side, Score share, Assurances above) {
    const auto [parent, grandparent] = above;
    if (parent.side == side) return Cut::kNone;
    if (share + parent.share >= kWholeShare) return Cut::kShallow;
    const bool all_differ = grandparent.side != side && grandparent.side != parent.side;
    return all_differ && share + parent.share + grandparent.share >= kWholeShare ? Cut::kSpeculative
                                                                                 : Cut::kNone;
  }

  CROWNHEAD_INLINE Result Search(Node& node, Assurances above, Depth depth) {
    return Cpu::template Run<&MaxNTree::SearchNode>(this, &node, above, depth);
  }

  CROWNHEAD_INLINE static uint64_t KeyOf(const Node& node, Depth depth) {
    return TranspositionKey(node, depth) ^ Base::Salt(kMaxNKind);
  }

  // An entry has room for one share beside its move. Two more go in a second entry, and the last
  // follows from the sum. The second's key depends on the first, so that they always belong
  // together.
  static_assert(G::kSides == 4);

  CROWNHEAD_INLINE static uint64_t SecondKey(uint64_t key, TranspositionEntry first) {
    return key ^ (first.score << 16 | first.depth << 8 | 1) * uint64_t{0xe7037ed1a0b428db};
  }

  CROWNHEAD_INLINE std::optional<Shares<G>> Recall(uint64_t key, TranspositionEntry first,
                                                   Depth depth) const {
    if (first.bound != Bound::kExact || first.depth < depth) return std::nullopt;
    const TranspositionEntry second = tt_.Find(SecondKey(key, first));
    if (second.bound == Bound::kNone) return std::nullopt;
    return Shares<G>{first.score, second.score, static_cast<int16_t>(second.move),
                     static_cast<int16_t>(kWholeShare - first.score - second.score - second.move)};
  }

  // A win is not kept, since the table could not say how far off it is.
  CROWNHEAD_INLINE void Remember(uint64_t key, const Node& node, const Choice& choice,
                                 Depth depth) {
    if (!features_.table) return;
    const Shares<G>& shares = choice.result.shares;
    const bool is_exact = choice.result.cut == Cut::kNone && std::ranges::max(shares) < kWholeShare;
    const TranspositionEntry first = {
        .score = shares[0],
        .move = static_cast<uint16_t>(node.picker.Picked(choice.rank)),
        .depth = static_cast<uint8_t>(depth),
        .bound = is_exact ? Bound::kExact : Bound::kLower};
    tt_.Store(key, first);
    if (!is_exact) return;
    tt_.Store(SecondKey(key, first),
              {shares[1], static_cast<uint16_t>(shares[2]), first.depth, Bound::kExact});
  }

  static constexpr uint64_t kMaxNKind = 2;

  tree::SharedState& shared_;
  // Of the root move last searched.
  Shares<G> root_shares_{};
  int root_depth_ = 0;
};

}  // namespace multiplayer

template <MultiPlayerGame G, ShareEvaluator<G> E>
using MaxN = Deepening<G, E, tree::LazySmp<G, E, multiplayer::MaxNTree>>;

}  // namespace crownhead
