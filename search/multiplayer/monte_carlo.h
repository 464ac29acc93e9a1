// Monte-Carlo tree search, guided by the evaluation and its policy. Read from Explore down.

#pragma once

#include <algorithm>
#include <atomic>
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
  // The tree may take as much memory as the transposition table, which this search leaves all but
  // untouched.
  Playouts(TranspositionTable& for_proofs, int /*threads*/)
      : tt(for_proofs), tree(for_proofs.bytes()) {}

  // To clear the table is to forget the tree too.
  void BeginSearch() {
    if (tt.searches() <= std::exchange(last_search, tt.searches())) tree.Clear();
    is_planted = false;
    count = 0;
  }

  TranspositionTable& tt;
  uint64_t last_search = 0;
  std::shared_mutex pruning;  // Shared by the threads that are in the tree.
  SearchTree<G> tree;
  std::mutex planting;
  bool is_planted = false;
  std::atomic<int64_t> count = 0;  // Of this search.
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
    const std::lock_guard lock(playouts_.planting);
    if (!std::exchange(playouts_.is_planted, true)) Plant(request.shuffle_seed);
    const std::shared_lock in_tree(playouts_.pruning);
    wanted_ = std::min<size_t>(request.lines, tree_.root().size());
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

  struct Candidate {
    Move move;
    float rating;  // As a logarithm of its prior.
    Shares<G> shares;
  };

  // Makes up to `most` playouts through a move, and at least one unless the search has stopped.
  // Returns how many.
  //
  // A much-visited move would be chosen many times running, so it gets a batch. That spares most of
  // the walking down and up, keeps each leaf like the last, and lets threads seldom meet.
  CROWNHEAD_INLINE int Explore(Node* parent, Edge* edge, int most) {
    const int64_t visits = edge->visits();
    const auto batch = static_cast<int>(std::min<int64_t>(most, 1 + visits / kVisitsPerBatched));
    tree_.Prefetch(*edge);
    // The visits count at once, which sends other threads elsewhere.
    edge->AddVisits(batch);
    const int done = PlayFrom(path_.Play(*parent, edge->move), *edge, visits, batch);
    if (done != batch) edge->AddVisits(done - batch);
    return done;
  }

  CROWNHEAD_INLINE int PlayFrom(Node& node, Edge& edge, int64_t visits, int batch) {
    std::span<Edge> moves = tree_.MovesAfter(edge);
    if (moves.empty() && !meter_.Visit()) return 0;
    if (const auto result = Base::FinalShares(node)) return edge.set_shares(*result), batch;
    if (node.ply + kSettlingPlies + 1 >= kMaxPly)
      return edge.set_shares(Base::Evaluate(node)), batch;
    // Most leaves are never come back to, so a leaf gets its moves only then.
    if (visits == 0) return edge.set_shares(Settle(node)), 1;

    int done = 0;
    if (moves.empty()) {
      ListCandidates(node, kWidestNode, /*judges=*/!Base::HasPolicy());
      if (meter_.stopped()) return 0;
      tree_.Grow(edge, visits, edges_, room_);
      moves = tree_.MovesAfter(edge);
      if (moves.empty()) return 1;
      // With no policy, to list the moves was to judge them all.
      if (!Base::HasPolicy()) done = batch;
    }
    const int mover = SideToMove(node);
    while (done < batch && !meter_.stopped()) {
      Edge& next = MostUrgent(moves, mover, kExploration, kLastingExploration);
      // Other threads may look before it has been judged.
      if (next.visits() == 0) next.set_shares(edge.shares());
      done += Cpu::template Run<&MonteCarloWorker::Explore>(this, &node, &next, batch - done);
    }
    tree_.BackUp(edge, mover);
    return done;
  }

  // PUCT: the share, and a bonus that shrinks as a move takes up its part of the visits. Moves are
  // first tried in order, and the next is guessed to be as good as those so far.
  CROWNHEAD_INLINE static Edge& MostUrgent(std::span<Edge> moves, int mover, float boldness,
                                           float lasting) {
    const std::span<Edge> tried = SearchTree<G>::Tried(moves);
    if (tried.empty()) return moves[0];
    float visits = 0;
    float sum = 0;
    for (const Edge& edge : tried) {
      const auto own = static_cast<float>(edge.visits());
      visits += own;
      sum += own * edge.share(mover);
    }

    // A move changes a share least when that is nearly nothing, or nearly all.
    const float mean = sum / std::max(visits, 1.0F);
    const float spread = std::sqrt(std::max(mean * (1 - mean), 0.0F)) + kLeastSpread;
    const float exploration = boldness * spread * (std::sqrt(visits) + lasting * visits);
    Edge* best = moves.data();
    float urgency = -1;
    if (tried.size() < moves.size()) {
      best = &moves[tried.size()];
      urgency = mean + exploration * best->prior;
    }
    for (Edge& edge : tried) {
      const float own =
          edge.share(mover) + exploration * edge.prior / static_cast<float>(edge.visits() + 1);
      if (own > urgency) best = &edge, urgency = own;
    }
    return *best;
  }

  // Plays the captures that are due, and then evaluates.
  CROWNHEAD_INLINE Shares<G> SettleInline(Node* first) {
    Node* node = first;
    while (node->ply - first->ply < kSettlingPlies) {
      const std::optional<Move> move = SettlingMove(*node);
      if (!move.has_value()) break;
      node = &path_.Play(*node, *move);
      if (const auto result = Base::FinalShares(*node)) return *result;
    }
    return Base::Evaluate(*node);
  }

  // None, if the position is quiet. Whoever moves before a capture that its victim cannot escape
  // passes, or the evaluation would count the piece.
  CROWNHEAD_INLINE std::optional<Move> SettlingMove(Node& node) {
    if (!Base::features_.quiescence || meter_.overdrawn()) return std::nullopt;
    if (G::MustCapture(node.position))
      return meter_.Visit() ? std::optional(LikeliestCapture(node)) : std::nullopt;
    if constexpr (requires { G::Pass(); }) {
      if (G::IsCapturePending(node.position)) return G::Pass();
    }
    return std::nullopt;
  }

  // With no policy, the greediest.
  CROWNHEAD_INLINE Move LikeliestCapture(Node& node) {
    Base::ListMoves(node);
    if (!Base::HasPolicy()) {
      return std::ranges::max(node.moves, {},
                              [&node](Move move) { return G::CaptureSize(node.position, move); });
    }
    const std::span<const int16_t> ratings = Base::Rate(node);
    return node.moves[std::ranges::max_element(ratings) - ratings.begin()];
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
    candidates_.resize(node.moves.size());
    for (size_t index = 0; const int16_t rating : Base::Rate(node)) {
      candidates_[index] = {node.moves[index],
                            static_cast<float>(rating) / (kRatingUnit * kPolicyTemperature)};
      ++index;
    }
    // To settle a position rates other moves, so all of these were copied first.
    if (judges && !JudgeCandidates(node)) return;
    const size_t width = std::min(candidates_.size(), widest);
    StableSortFirst(candidates_, width, [](const Candidate& each) { return each.rating; });

    edges_.clear();
    float total = 0;
    for (const Candidate& candidate : std::span(candidates_).first(width)) {
      Edge& edge = edges_.emplace_back(candidate.move,
                                       Exp(candidate.rating - candidates_[0].rating) + kPriorFloor);
      if (judges) edge.set_shares(candidate.shares), edge.AddVisits(1);
      total += edge.prior;
    }
    for (Edge& edge : edges_) edge.prior /= total;
  }

  // False if the search stopped first, which at the root it may not.
  bool JudgeCandidates(Node& node) {
    for (Candidate& candidate : candidates_) {
      if (!meter_.Visit() && node.ply > 0) return false;
      Node& next = path_.Play(node, candidate.move);
      const std::optional<Shares<G>> result = Base::FinalShares(next);
      candidate.shares = result.has_value() ? *result : Settle(next);
      candidate.rating += Fraction(candidate.shares, node) / kPriorTemperature;
    }
    return true;
  }

  void Plant(std::optional<uint64_t> shuffle_seed) {
    ListCandidates(path_.root(), kAllLines, /*judges=*/true, shuffle_seed);
    tree_.Plant(path_.root().position, edges_);
  }

  // Returns how many playouts it made.
  int64_t PlayFromRoot(int most) {
    if (tree_.is_full()) {
      const std::lock_guard alone(playouts_.pruning);
      if (tree_.is_full()) tree_.Prune();
    }
    const std::shared_lock in_tree(playouts_.pruning);
    const int done =
        Cpu::template Run<&MonteCarloWorker::Explore>(this, &path_.root(), &ChooseAtRoot(), most);
    playouts_.count.fetch_add(done, std::memory_order_relaxed);
    return done;
  }

  // With several lines wanted, each of the best gets enough playouts for its share to be trusted.
  Edge& ChooseAtRoot() {
    const std::span<Edge> moves = tree_.root();
    if (wanted_ == 1 || ++turn_ % 2 != 0)
      return MostUrgent(moves, root_side_, kRootExploration, /*lasting=*/0);
    return moves[std::ranges::min(leaders_, {},
                                  [moves](size_t index) { return moves[index].visits(); })];
  }

  // Brings the lines up to date, and returns the number of playouts so far.
  int64_t TakeStock() {
    const int64_t count = playouts_.count.load(std::memory_order_relaxed);
    if (count == stock_taken_at_) return count;
    const std::shared_lock in_tree(playouts_.pruning);
    const std::span<const Edge> moves = tree_.root();
    // Other threads go on changing them.
    std::vector<Shares<G>> shares(moves.size());
    std::ranges::transform(moves, shares.begin(), &Edge::shares);
    if (wanted_ == 1) {
      leaders_ = {static_cast<size_t>(&tree_.BestAtRoot(root_side_) - moves.data())};
    } else {
      leaders_.resize(moves.size());
      std::iota(leaders_.begin(), leaders_.end(), 0);
      std::ranges::stable_sort(leaders_, std::greater(),
                               [&](size_t index) { return shares[index][root_side_]; });
      leaders_.resize(wanted_);
    }
    lines_.resize(wanted_);
    for (size_t place = wanted_; place-- > 0;)
      lines_[place] = LineOf(moves[leaders_[place]], shares[leaders_[place]]);
    return stock_taken_at_ = count;
  }

  Line<Move> LineOf(const Edge& edge, Shares<G> shares) {
    shares = MadeWhole(shares);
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
    if (result && (*result)[root_side_] == kWholeShare &&
        edge.share(root_side_) >= kClaimedWinShare)
      line.score = WinIn(end->ply);
    return line;
  }

  // Rounding, or two threads that write at once, may leave shares that do not add up to the whole.
  // The mover's stands, and the others divide the rest.
  Shares<G> MadeWhole(Shares<G> shares) const {
    int rest = kWholeShare - shares[root_side_];
    int claims = std::reduce(shares.begin(), shares.end(), 0) - shares[root_side_];
    for (int side = 0; side < G::kSides && claims > 0; ++side) {
      if (side == root_side_) continue;
      const int claim =
          std::exchange(shares[side], static_cast<int16_t>(rest * shares[side] / claims));
      rest -= shares[side];
      claims -= claim;
    }
    shares[root_side_] = static_cast<int16_t>(shares[root_side_] + rest);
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
