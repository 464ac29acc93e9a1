// Monte-Carlo tree search, guided by the evaluation. Read from PlayOut down.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <numeric>
#include <optional>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/base/ordering.h"
#include "engine/game.h"
#include "engine/history.h"
#include "eval/evaluator.h"
#include "eval/exponential.h"
#include "search/budget.h"
#include "search/multiplayer/playout_tree.h"
#include "search/multiplayer/tuning.h"
#include "search/multiplayer/worker_base.h"
#include "search/report.h"
#include "search/request.h"
#include "search/score.h"
#include "search/shares.h"
#include "search/transposition_table.h"
#include "search/tree/deepening.h"

namespace crownhead {

namespace multiplayer {

// What the threads of a Monte-Carlo search share. Most of a playout is evaluation, which needs no
// lock.
template <MultiPlayerGame G>
struct Playouts {
  // The tree may take as much memory as the transposition table, which this search leaves all but
  // untouched.
  Playouts(TranspositionTable& for_proofs, int /*threads*/)
      : tt(for_proofs), tree(for_proofs.bytes()) {}

  TranspositionTable& tt;
  std::mutex mutex;  // Guards all that follows.
  PlayoutTree<G> tree;
  // For each move at the root: every side's shares, added up over so many playouts.
  struct Total {
    std::array<double, G::kSides> shares{};
    double count = 0;
  };
  std::vector<Total> totals;
  int64_t count = 0;
};

// One thread's playouts. Each follows the most urgent moves to a leaf, gives the leaf its moves,
// and backs up the evaluation of the one that looks best for its player. Nothing is played at
// random.
//
// A move's worth is thus a mean over what the others are likely to do, not the one thing that they
// would do if they were perfect or in league. Among several players, that is the better guess.
template <class G, class E, class Cpu>
class MonteCarloWorker : WorkerBase<G, E, Cpu> {
 public:
  using Move = G::Move;

  MonteCarloWorker(const History<G>& history, const E& evaluator, const SearchRequest& request,
                   Playouts<G>& playouts, NodeMeter& meter)
      : Base(history, evaluator, request.features, playouts.tt, meter), playouts_(playouts) {
    const std::lock_guard lock(playouts_.mutex);
    if (playouts_.totals.empty()) Plant(request.shuffle_seed);
    wanted_ = std::min<size_t>(request.lines, playouts_.totals.size());
  }

  // A depth is reached when the main line is that long.
  bool Iterate(Depth depth) {
    const double least_playouts = std::pow(kLeastGrowthPerPly, depth - 1) - 1;
    for (int64_t played = TakeStock(); !meter_.stopped(); played = TakeStock()) {
      if (static_cast<double>(played) >= least_playouts &&
          (std::ssize(lines_[0].moves) >= depth || main_line_ends_))
        return true;
      // Taking stock costs about as much as a playout.
      for (int64_t i = 0; i <= played / 64 && !meter_.stopped(); ++i)
        Cpu::template Run<&MonteCarloWorker::PlayOut>(this);
    }
    return false;
  }

  std::span<const Line<Move>> best() const { return lines_; }

 private:
  using Base = WorkerBase<G, E, Cpu>;
  using Base::meter_, Base::par_, Base::path_, Base::root_side_;
  using Node = tree::Node<G>;
  using Edge = PlayoutTree<G>::Edge;

  struct Candidate {
    Move move;
    Shares<G> shares;
  };

  CROWNHEAD_INLINE void PlayOut() {
    std::unique_lock lock(playouts_.mutex);
    PlayoutTree<G>& tree = playouts_.tree;
    const int prunings = tree.prunings();
    tree.Descend(ChooseAtRoot(), trail_);
    moves_.clear();
    for (const uint32_t index : trail_) moves_.push_back(tree[index].move);
    lock.unlock();

    Node* leaf = &path_.root();
    for (const Move move : moves_) leaf = &path_.Play(*leaf, move);
    const Shares<G> shares = Expand(*leaf);
    if (meter_.stopped()) return;

    lock.lock();
    if (tree.prunings() != prunings) return;
    for (const Node* node = &path_.root(); const uint32_t index : trail_) {
      tree.AddResult(index, Fraction(shares, *node++));
    }
    AddToTotal(trail_[0], shares);
    ++playouts_.count;
    tree.Grow(trail_.back(), edges_);
  }

  // Fills `edges_` with the best-looking moves from a leaf, and returns the leaf's worth.
  CROWNHEAD_INLINE Shares<G> Expand(Node& leaf) {
    edges_.clear();
    meter_.Visit();
    if (const auto result = Base::FinalShares(leaf)) return *result;
    if (leaf.ply + kQuiescencePlies + 1 >= kMaxPly) return Base::Evaluate(leaf);

    Base::ListMoves(leaf);
    return Rank(leaf, kWidestNode);
  }

  CROWNHEAD_INLINE Shares<G> Rank(Node& leaf, size_t widest) {
    candidates_.clear();
    for (const Move move : leaf.moves) {
      if (!meter_.Visit() && leaf.ply > 0) return {};
      candidates_.push_back({move, Settle(path_.Play(leaf, move))});
    }

    const auto look = [&leaf](const Candidate& candidate) {
      return Fraction(candidate.shares, leaf);
    };
    const size_t width = std::min(candidates_.size(), widest);
    StableSortFirst(candidates_, width, look);

    float total = 0;
    for (const Candidate& candidate : std::span(candidates_).first(width)) {
      const float prior =
          Exp((look(candidate) - look(candidates_[0])) / kPriorTemperature) + kPriorFloor;
      edges_.push_back({candidate.move, look(candidate), prior});
      total += prior;
    }
    for (Edge& edge : edges_) edge.prior /= total;
    return candidates_[0].shares;
  }

  // Plays the greediest of the captures that are due, and then evaluates.
  CROWNHEAD_INLINE Shares<G> Settle(Node& first) {
    for (Node* node = &first;;) {
      if (const auto result = Base::FinalShares(*node)) return *result;
      if (Base::IsLeaf(*node, static_cast<int>(first.ply - node->ply)) || !meter_.Visit())
        return Base::Evaluate(*node);
      Base::ListMoves(*node);
      node = &path_.Play(*node, std::ranges::max(node->moves, {}, [node](Move move) {
        return G::CaptureSize(node->position, move);
      }));
    }
  }

  // With several lines wanted, each of the best gets enough playouts for its mean to be trusted.
  uint32_t ChooseAtRoot() {
    const std::span<const Edge> moves = playouts_.tree.root();
    if (wanted_ > 1 && ++turn_ % 2 == 0 && !leaders_.empty()) {
      return std::ranges::min(leaders_, {},
                              [moves](uint32_t index) { return moves[index].visits; });
    }
    return PlayoutTree<G>::MostUrgent(moves, playouts_.count + 1);
  }

  void Plant(std::optional<uint64_t> shuffle_seed) {
    Base::ListMoves(path_.root());
    if (shuffle_seed.has_value())
      std::ranges::shuffle(path_.root().moves, std::mt19937_64(*shuffle_seed));
    Rank(path_.root(), kAllLines);
    playouts_.tree.Plant(edges_);
    playouts_.totals.resize(edges_.size());
    for (size_t index = 0; index < edges_.size(); ++index)
      AddToTotal(index, candidates_[index].shares);
  }

  void AddToTotal(size_t index, const Shares<G>& shares) {
    for (int side = 0; side < G::kSides; ++side)
      playouts_.totals[index].shares[side] += shares[side];
    ++playouts_.totals[index].count;
  }

  // Brings the lines up to date, and returns the number of playouts so far.
  int64_t TakeStock() {
    const std::lock_guard lock(playouts_.mutex);
    const std::span<const Edge> moves = playouts_.tree.root();
    if (wanted_ == 1) {
      leaders_ = {PlayoutTree<G>::MostVisited(moves)};
    } else {
      leaders_.resize(moves.size());
      std::iota(leaders_.begin(), leaders_.end(), 0);
      std::ranges::stable_sort(leaders_, std::greater(),
                               [moves](uint32_t index) { return moves[index].mean; });
      leaders_.resize(wanted_);
    }
    lines_.resize(wanted_);
    for (size_t place = wanted_; place-- > 0;) lines_[place] = LineOf(leaders_[place]);
    return playouts_.count;
  }

  Line<Move> LineOf(uint32_t index) {
    const auto& total = playouts_.totals[index];
    Shares<G> shares{};
    for (int side = 0; side < G::kSides; ++side)
      shares[side] = static_cast<int16_t>(total.shares[side] / total.count);
    *std::ranges::max_element(shares) += kWholeShare - std::reduce(shares.begin(), shares.end(), 0);
    Line<Move> line{
        playouts_.tree.MainLine(index), shares[root_side_] - par_, {}, SharesByPlayer<G>(shares)};

    Node* end = &path_.root();
    for (const Move move : line.moves) end = &path_.Play(*end, move);
    const std::optional<Shares<G>> result = Base::FinalShares(*end);
    main_line_ends_ = result.has_value();
    if (result && (*result)[root_side_] == kWholeShare &&
        playouts_.tree[index].mean >= kClaimedWinShare) {
      line.score = WinIn(end->ply);
    }
    return line;
  }

  // The share of the side to move, out of 1.
  CROWNHEAD_INLINE static float Fraction(const Shares<G>& shares, const Node& node) {
    return static_cast<float>(shares[SideOf<G>(node.position.ToMove())]) / kWholeShare;
  }

  Playouts<G>& playouts_;
  size_t wanted_ = 1;
  std::vector<uint32_t> leaders_;
  std::vector<Line<Move>> lines_;
  bool main_line_ends_ = false;
  uint32_t turn_ = 0;

  // Working space.

  PlayoutTree<G>::Trail trail_;
  std::vector<Move> moves_;
  std::vector<Candidate> candidates_;
  std::vector<Edge> edges_;
};

template <class G, class E>
struct MonteCarloMethod {
  using Shared = Playouts<G>;
  template <class Cpu>
  using Worker = MonteCarloWorker<G, E, Cpu>;
};

}  // namespace multiplayer

template <MultiPlayerGame G, ShareEvaluator<G> E>
using MonteCarlo = Deepening<G, E, multiplayer::MonteCarloMethod<G, E>>;

}  // namespace crownhead
