// Monte-Carlo tree search, guided by the evaluation and its policy. Read from Explore down.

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
#include <shared_mutex>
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
#include "search/multiplayer/search_tree.h"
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

// What the threads of a Monte-Carlo search share, and what it leaves for the next.
template <MultiPlayerGame G>
struct Playouts {
  // Every side's shares, added up over so many playouts.
  struct Total {
    std::array<int64_t, G::kSides> shares{};
    int64_t count = 0;

    static Total Of(const Shares<G>& each, int64_t playouts) {
      Total total{.count = playouts};
      for (int side = 0; side < G::kSides; ++side) total.shares[side] = each[side] * playouts;
      return total;
    }

    void Add(const Total& more) {
      for (int side = 0; side < G::kSides; ++side) shares[side] += more.shares[side];
      count += more.count;
    }
  };

  // The tree may take as much memory as the transposition table, which this search leaves all but
  // untouched.
  Playouts(TranspositionTable& for_proofs, int /*threads*/)
      : tt(for_proofs), tree(for_proofs.bytes()) {}

  // To clear the table is to forget the tree too.
  void BeginSearch() {
    if (tt.searches() <= std::exchange(last_search, tt.searches())) tree.Clear();
    totals.clear();
    count = 0;
  }

  TranspositionTable& tt;
  uint64_t last_search = 0;
  std::shared_mutex pruning;  // Shared by the threads that are in the tree.
  SearchTree<G> tree;
  std::mutex mutex;           // Guards what follows.
  std::vector<Total> totals;  // Of this search, for each move at the root.
  int64_t count = 0;
};

// One thread's playouts. Each follows the most urgent moves to a leaf, and backs up its evaluation.
// Nothing is played at random.
//
// A move's worth is thus a mean over what the others are likely to do, not the one thing that they
// would do if they were perfect or in league. Among several players, that is the better guess.
template <class G, class E, class Cpu>
class MonteCarloWorker : WorkerBase<G, E, Cpu> {
 public:
  using Move = G::Move;

  MonteCarloWorker(const History<G>& history, const E& evaluator, const SearchRequest& request,
                   Playouts<G>& playouts, NodeMeter& meter)
      : Base(history, evaluator, request.features, playouts.tt, meter),
        playouts_(playouts),
        tree_(playouts.tree) {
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
      // Taking stock costs as much as a playout or two.
      for (int64_t left = 4 + played / 8; left > 0 && !meter_.stopped();)
        left -= PlayFromRoot(static_cast<int>(std::min<int64_t>(left, kLargestBatch)));
    }
    return false;
  }

  std::span<const Line<Move>> best() const { return lines_; }

 private:
  using Base = WorkerBase<G, E, Cpu>;
  using Base::meter_, Base::par_, Base::path_, Base::root_side_;
  using Node = tree::Node<G>;
  using Edge = SearchTree<G>::Edge;
  using Total = Playouts<G>::Total;

  struct Choice {
    Edge* edge;
    double guess;  // Of its mean, if it has none yet.
  };

  struct Candidate {
    Move move;
    float rating;  // As a logarithm of its prior.
    Shares<G> shares;
  };

  // Makes up to `most` playouts through a move, and at least one unless the search has stopped.
  //
  // A much-visited move would be chosen many times running, so it gets a batch. That spares most of
  // the walking down and up, keeps each leaf like the last, and lets threads seldom meet.
  CROWNHEAD_INLINE Total Explore(Node* parent, Choice choice, int most) {
    Edge& edge = *choice.edge;
    const int64_t visits = edge.visits();
    const auto batch = static_cast<int>(std::min<int64_t>(most, 1 + visits / kVisitsPerBatched));
    edge.Begin(batch, choice.guess);
    const Total total = PlayFrom(path_.Play(*parent, edge.move), edge, visits, batch);
    edge.End(batch, static_cast<int>(total.count),
             static_cast<double>(total.shares[SideToMove(*parent)]) / kWholeShare);
    return total;
  }

  CROWNHEAD_INLINE Total PlayFrom(Node& node, Edge& edge, int64_t visits, int batch) {
    std::span<Edge> moves = tree_.MovesAfter(edge);
    if (moves.empty() && !meter_.Visit()) return {};
    if (const auto result = Base::FinalShares(node)) return Total::Of(*result, batch);
    if (node.ply + kQuiescencePlies + 1 >= kMaxPly) return Total::Of(Base::Evaluate(node), batch);

    // Most leaves are never come back to, so a leaf gets its moves only then.
    if (moves.empty() && visits > 0) {
      ListCandidates(node, kWidestNode, /*judges=*/!Base::HasPolicy());
      if (meter_.stopped()) return {};
      tree_.Grow(edge, edges_, room_);
      if (!Base::HasPolicy()) return Total::Of(candidates_[0].shares, 1);
      moves = tree_.MovesAfter(edge);
    }
    if (moves.empty()) return Total::Of(Settle(node), 1);

    Total total;
    do {
      total.Add(Cpu::template Run<&MonteCarloWorker::Explore>(
          this, &node, MostUrgent(moves), batch - static_cast<int>(total.count)));
    } while (total.count < batch && !meter_.stopped());
    return total;
  }

  // PUCT: the mean, and a bonus that shrinks as a move takes up its part of the visits. Moves are
  // first tried in order, and the next is guessed to be a little worse than those so far.
  CROWNHEAD_INLINE static Choice MostUrgent(std::span<Edge> moves) {
    float visits = 0;
    float sum = 0;
    size_t tried = 0;
    for (int64_t own = 0; tried < moves.size() && (own = moves[tried].visits()) > 0; ++tried) {
      visits += static_cast<float>(own);
      sum += static_cast<float>(own) * static_cast<float>(moves[tried].mean());
    }
    if (tried == 0) return {moves.data(), 1.0 / G::kSides};

    // A move changes a share least when that is nearly nothing, or nearly all.
    const float mean = sum / visits;
    const float spread = std::sqrt(std::max(mean * (1 - mean), 0.0F)) + kLeastSpread;
    const float exploration = kExploration * spread * std::sqrt(visits);
    Choice best = {moves.data(), mean};
    float urgency = -1;
    if (tried < moves.size()) {
      best.edge = &moves[tried];
      urgency = mean - kUntriedPenalty * spread + exploration * moves[tried].prior;
    }
    for (Edge& edge : moves.first(tried)) {
      const float own = static_cast<float>(edge.mean()) +
                        exploration * edge.prior / static_cast<float>(edge.visits() + 1);
      if (own > urgency) best.edge = &edge, urgency = own;
    }
    return best;
  }

  // Plays the greediest of the captures that are due, and then evaluates.
  CROWNHEAD_INLINE Shares<G> SettleInline(Node* first) {
    for (Node* node = first;;) {
      if (Base::IsLeaf(*node, static_cast<int>(first->ply - node->ply)) || !meter_.Visit())
        return Base::Evaluate(*node);
      Base::ListMoves(*node);
      node = &path_.Play(*node, std::ranges::max(node->moves, {}, [node](Move move) {
        return G::CaptureSize(node->position, move);
      }));
      if (const auto result = Base::FinalShares(*node)) return *result;
    }
  }

  // The game must not be over there.
  Shares<G> Settle(Node& node) {
    return Cpu::template Run<&MonteCarloWorker::SettleInline>(this, &node);
  }

  // Fills `candidates_` and `edges_` with the likeliest moves from a node. If it `judges` them,
  // each has had its first visit, which also says how likely it is.
  void ListCandidates(Node& node, size_t widest, bool judges,
                      std::optional<uint64_t> shuffle_seed = std::nullopt) {
    Base::ListMoves(node);
    if (shuffle_seed.has_value()) std::ranges::shuffle(node.moves, std::mt19937_64(*shuffle_seed));
    const std::span<const int16_t> ratings = Base::Rate(node);
    candidates_.resize(node.moves.size());
    for (size_t index = 0; Candidate& candidate : candidates_) {
      candidate.move = node.moves[index];
      if (judges) {
        if (!meter_.Visit() && node.ply > 0) return;
        Node& next = path_.Play(node, candidate.move);
        const std::optional<Shares<G>> result = Base::FinalShares(next);
        candidate.shares = result.has_value() ? *result : Settle(next);
      }
      candidate.rating = static_cast<float>(ratings[index]) / (kRatingUnit * kPolicyTemperature) +
                         (judges ? Fraction(candidate.shares, node) / kPriorTemperature : 0);
      ++index;
    }
    const size_t width = std::min(candidates_.size(), widest);
    StableSortFirst(candidates_, width, [](const Candidate& each) { return each.rating; });

    edges_.clear();
    float total = 0;
    for (const Candidate& candidate : std::span(candidates_).first(width)) {
      Edge& edge = edges_.emplace_back(candidate.move,
                                       Exp(candidate.rating - candidates_[0].rating) + kPriorFloor);
      if (judges) edge.Begin(1, Fraction(candidate.shares, node));
      total += edge.prior;
    }
    for (Edge& edge : edges_) edge.prior /= total;
  }

  void Plant(std::optional<uint64_t> shuffle_seed) {
    ListCandidates(path_.root(), kAllLines, /*judges=*/true, shuffle_seed);
    tree_.Plant(path_.root().position, edges_);
    for (const Candidate& candidate : candidates_)
      playouts_.totals.push_back(Total::Of(candidate.shares, 1));
  }

  // Returns how many playouts it made.
  int64_t PlayFromRoot(int most) {
    if (tree_.is_full()) {
      const std::lock_guard alone(playouts_.pruning);
      if (tree_.is_full()) tree_.Prune();
    }
    const std::shared_lock in_tree(playouts_.pruning);
    const Choice choice = ChooseAtRoot();
    const Total total =
        Cpu::template Run<&MonteCarloWorker::Explore>(this, &path_.root(), choice, most);
    const std::lock_guard lock(playouts_.mutex);
    playouts_.totals[choice.edge - tree_.root().data()].Add(total);
    playouts_.count += total.count;
    return total.count;
  }

  // With several lines wanted, each of the best gets enough playouts for its mean to be trusted.
  Choice ChooseAtRoot() {
    const std::span<Edge> moves = tree_.root();
    if (wanted_ == 1 || ++turn_ % 2 != 0) return MostUrgent(moves);
    return {&moves[std::ranges::min(leaders_, {},
                                    [moves](size_t index) { return moves[index].visits(); })]};
  }

  // Brings the lines up to date, and returns the number of playouts so far.
  int64_t TakeStock() {
    const std::shared_lock in_tree(playouts_.pruning);
    const std::lock_guard lock(playouts_.mutex);
    if (playouts_.count == stock_taken_at_) return playouts_.count;
    const std::span<const Edge> moves = tree_.root();
    if (wanted_ == 1) {
      leaders_ = {static_cast<size_t>(&SearchTree<G>::MostVisited(moves) - moves.data())};
    } else {
      // Other threads go on changing the means.
      std::vector<double> means(moves.size());
      std::ranges::transform(moves, means.begin(), &Edge::mean);
      leaders_.resize(moves.size());
      std::iota(leaders_.begin(), leaders_.end(), 0);
      std::ranges::stable_sort(leaders_, std::greater(),
                               [&](size_t index) { return means[index]; });
      leaders_.resize(wanted_);
    }
    lines_.resize(wanted_);
    for (size_t place = wanted_; place-- > 0;) lines_[place] = LineOf(leaders_[place]);
    return stock_taken_at_ = playouts_.count;
  }

  Line<Move> LineOf(size_t index) {
    const Edge& edge = tree_.root()[index];
    const Shares<G> shares = SharesOf(edge, playouts_.totals[index]);
    Line<Move> line{tree_.MainLine(edge), shares[root_side_] - par_, {}, SharesByPlayer<G>(shares)};

    // A kept line may run into a draw that this game's past brings sooner.
    Node* end = &path_.root();
    std::optional<Shares<G>> result;
    while (end->ply < std::ssize(line.moves) && !result.has_value()) {
      end = &path_.Play(*end, line.moves[end->ply]);
      result = Base::FinalShares(*end);
    }
    line.moves.resize(end->ply);
    main_line_ends_ = result.has_value();
    if (result && (*result)[root_side_] == kWholeShare && edge.mean() >= kClaimedWinShare)
      line.score = WinIn(end->ply);
    return line;
  }

  // The mover's share is the tree's, which remembers earlier searches. This one divides the rest.
  Shares<G> SharesOf(const Edge& edge, const Total& total) const {
    const auto others = static_cast<double>(total.count * kWholeShare - total.shares[root_side_]);
    const double rest = std::clamp(1 - edge.mean(), 0.0, 1.0) * kWholeShare;
    Shares<G> shares{};
    for (int side = 0; side < G::kSides && others > 0; ++side) {
      if (side != root_side_)
        shares[side] =
            static_cast<int16_t>(static_cast<double>(total.shares[side]) / others * rest);
    }
    shares[root_side_] =
        static_cast<int16_t>(kWholeShare - std::reduce(shares.begin(), shares.end(), 0));
    return shares;
  }

  CROWNHEAD_INLINE static int SideToMove(const Node& node) {
    return SideOf<G>(node.position.ToMove());
  }

  // The share of the side to move, out of 1.
  CROWNHEAD_INLINE static float Fraction(const Shares<G>& shares, const Node& node) {
    return static_cast<float>(shares[SideToMove(node)]) / kWholeShare;
  }

  Playouts<G>& playouts_;
  SearchTree<G>& tree_;
  SearchTree<G>::Room room_;
  size_t wanted_ = 1;
  int64_t stock_taken_at_ = -1;
  std::vector<size_t> leaders_;
  std::vector<Line<Move>> lines_;
  bool main_line_ends_ = false;
  uint32_t turn_ = 0;

  // Working space.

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

// It keeps its tree, and goes on with it from any position up to a round later.
template <MultiPlayerGame G, ShareEvaluator<G> E>
using MonteCarlo = Deepening<G, E, multiplayer::MonteCarloMethod<G, E>>;

}  // namespace crownhead
