#include "search/proof/strategy_search.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>

#include "engine/move_list.h"
#include "search/budget.h"
#include "search/proof/estimator.h"
#include "search/proof/graph.h"
#include "search/proof/tuning.h"

namespace crownhead::proof {

using checkers::Move;
using checkers::Position;

// One call of Prove. Its path may be many thousands of plies long, so it does not recurse.
class StrategySearch::Run {
 public:
  Run(Graph& graph, const Start& start, Goal goal, Knowledge& knowledge,
      const TranspositionTable& tt, NodeMeter& meter)
      : graph_(graph),
        start_(start),
        goal_(goal),
        knowledge_(knowledge),
        estimator_(knowledge, tt, goal),
        tuning_(estimator_.tuning()),
        meter_(meter) {}

  Attempt<Move> Prove() {
    const Key key(start_.position, goal_);
    NodeId root = graph_.Find(key);
    if (root == kNoNode) root = graph_.Add(key, 1);
    const Node& node = graph_[root];
    while (node.cost != kProvedCost) {
      if (node.cost == kHopeless) return {Status::kGivenUp};
      if (meter_.stopped()) return {Status::kOpen};
      if (graph_.is_full()) return {Status::kOutOfMemory};
      Enter(root, start_.position, std::min(node.cost + 2 * tuning_.patience, kHopeless - 1));
      while (!path_.empty()) Step();
    }
    if (!goal_.draw_suffices && node.quiet_plies >= start_.plies_left) return {Status::kGivenUp};
    if (start_.position.ToMove() != goal_.player) return {Status::kProved};
    knowledge_.GenerateMoves(start_.position, scratch_);
    return {Status::kProved, scratch_[node.move]};
  }

 private:
  static constexpr uint32_t kIndependent = UINT32_MAX;

  // A position on the path.
  struct Frame {
    Position position;
    Node* node;
    Cost limit;  // The search leaves it when it costs more.
    uint32_t first_move;
    uint32_t moves;
    // The earliest pending position that what has been closed below it depends on.
    uint32_t earliest;
  };

  // What a move is known to lead to.
  struct Prospect {
    Cost cost = kProvedCost;
    uint32_t depends_on = kIndependent;
    int quiet_plies = 0;
  };

  // A position's prospect, and the move to search next.
  struct Summary : Prospect {
    uint32_t move = 0;
    Cost move_limit = 0;
  };

  void Step() {
    const Frame& frame = path_.back();
    const Summary summary =
        frame.position.ToMove() == goal_.player ? SumUpChoices(frame) : SumUpDefences(frame);
    if (summary.cost == kProvedCost) return Close(summary);
    if (summary.cost > frame.limit || !meter_.Visit() || graph_.is_full())
      return Abandon(summary.cost);

    Edge& edge = graph_.EdgesOf(*frame.node)[summary.move];
    const Position next = frame.position.After(moves_[frame.first_move + summary.move]);
    if (!edge.has_node()) {
      const Key key(next, goal_);
      const NodeId known = graph_.Find(key);
      edge = Edge::To(known != kNoNode ? known : graph_.Add(key, edge.estimate()));
      if (known != kNoNode) return;
    }
    Enter(edge.node(), next, summary.move_limit);
  }

  // The goal's player needs one move: the cheapest, until it costs clearly more than the next.
  Summary SumUpChoices(const Frame& frame) {
    Summary best{{kHopeless}};
    Cost second = kHopeless;
    for (uint32_t move = 0; move < frame.moves; ++move) {
      const Prospect prospect = ProspectOf(frame, move);
      if (prospect.cost < best.cost ||
          (prospect.cost == kProvedCost &&
           (prospect.depends_on > best.depends_on || prospect.quiet_plies < best.quiet_plies))) {
        second = best.cost;
        best = {prospect, move};
      } else {
        second = std::min(second, prospect.cost);
      }
    }
    best.move_limit = std::min(frame.limit, second + tuning_.patience);
    return best;
  }

  // Every move of the opponent needs an answer. The dearest is the likeliest to have none.
  Summary SumUpDefences(const Frame& frame) {
    Summary worst;
    costs_.clear();
    for (uint32_t move = 0; move < frame.moves; ++move) {
      const Prospect prospect = ProspectOf(frame, move);
      worst.depends_on = std::min(worst.depends_on, prospect.depends_on);
      worst.quiet_plies = std::max(worst.quiet_plies, prospect.quiet_plies);
      if (prospect.cost != kProvedCost) costs_.push_back(prospect.cost);
      if (prospect.cost > worst.cost) worst.cost = prospect.cost, worst.move = move;
    }
    if (worst.cost == kProvedCost) return worst;
    const Cost extra = tuning_.ply + Breadth(worst.cost);
    worst.move_limit = frame.limit - extra;
    worst.cost = std::min(worst.cost + extra, kHopeless);
    return worst;
  }

  // What the rest of costs_ add to the dearest: about the logarithm of a sum.
  Cost Breadth(Cost dearest) const {
    // In 256ths of the dearest. The bits after the first give the fraction.
    uint32_t sum = 0;
    for (const Cost cost : costs_) sum += 256U >> std::min((dearest - cost) / tuning_.halving, 9);
    const int bits = std::bit_width(sum) - 1;
    const int sixteenths = (bits - 8) * 16 + static_cast<int>(sum >> (bits - 4) & 15);
    return tuning_.breadth * sixteenths / 16;
  }

  Prospect ProspectOf(const Frame& frame, uint32_t move) const {
    const Edge edge = graph_.EdgesOf(*frame.node)[move];
    Prospect prospect{edge.estimate()};
    if (edge.has_node()) {
      const Node& node = graph_[edge.node()];
      if (node.place != 0 && goal_.draw_suffices) return {kProvedCost, node.place};
      // Going round is no way to win. With no draws in question, only the path is pending.
      if (node.place != 0) return {path_[node.place - 1].limit + 1};
      prospect = {node.cost, kIndependent, node.quiet_plies};
    }
    if (prospect.cost != kProvedCost || goal_.draw_suffices) return prospect;
    if (knowledge_.IsProgress(frame.position, moves_[frame.first_move + move])) return {};
    if (++prospect.quiet_plies >= knowledge_.PliesAllowed(frame.position)) return {kHopeless};
    return prospect;
  }

  void Enter(NodeId id, const Position& position, Cost limit) {
    Node& node = graph_[id];
    assert(node.place == 0 && node.cost != kProvedCost);
    pending_.push_back(&node);
    node.place = static_cast<uint32_t>(pending_.size());
    knowledge_.GenerateMoves(position, scratch_);
    path_.push_back({position, &node, limit, static_cast<uint32_t>(moves_.size()),
                     static_cast<uint32_t>(scratch_.size()), kIndependent});
    moves_.insert(moves_.end(), scratch_.begin(), scratch_.end());
    for (const Move move : scratch_) graph_.Prefetch(Key(position.After(move), goal_));
    if (node.first_edge == Node::kNoEdges) return Expand(node, position);

    // Another path may have led to the same positions since.
    Edge* edge = graph_.EdgesOf(node);
    for (const Move move : scratch_) {
      if (!edge->has_node() && edge->estimate() != kProvedCost && edge->estimate() != kHopeless) {
        const NodeId known = graph_.Find(Key(position.After(move), goal_));
        if (known != kNoNode) *edge = Edge::To(known);
      }
      ++edge;
    }
  }

  // Estimates cost more than looking, and once one move settles the position no more are needed.
  void Expand(Node& node, const Position& position) {
    const bool chooses = position.ToMove() == goal_.player;
    edges_.assign(scratch_.size(), Edge::Costing(kHopeless));
    unknown_.clear();
    bool is_settled = false;
    for (size_t move = 0; move < scratch_.size(); ++move) {
      const Position next = position.After(scratch_[move]);
      meter_.Visit();
      if (std::ranges::find(start_.seen_twice, next) != start_.seen_twice.end()) {
        if (goal_.draw_suffices) edges_[move] = Edge::Costing(kProvedCost);
      } else if (const NodeId known = graph_.Find(Key(next, goal_)); known != kNoNode) {
        edges_[move] = Edge::To(known);
        // A win that is slow to make progress may be no use to the positions before this one.
        is_settled |= chooses && graph_[known].cost == kProvedCost &&
                      2 * graph_[known].quiet_plies < knowledge_.PliesAllowed(position);
      } else {
        unknown_.push_back(move);
      }
    }
    for (const size_t move : unknown_) {
      if (is_settled) break;
      const Cost cost =
          estimator_.Estimate(position.After(scratch_[move]),
                              knowledge_.IsProgress(position, scratch_[move]), path_.size());
      edges_[move] = Edge::Costing(cost);
      is_settled = cost == (chooses ? kProvedCost : kHopeless);
    }
    graph_.AddEdges(node, edges_);
  }

  // The position has an answer to everything, though perhaps only a pending one.
  void Close(const Summary& summary) {
    const Frame frame = Leave();
    Node& node = *frame.node;
    if (frame.position.ToMove() != goal_.player) estimator_.Reward(frame.position);
    node.move = static_cast<uint16_t>(summary.move);
    node.quiet_plies = static_cast<uint16_t>(summary.quiet_plies);
    const uint32_t earliest = std::min(frame.earliest, summary.depends_on);
    if (earliest >= node.place) return Release(node.place, kProvedCost);
    path_.back().earliest = std::min(path_.back().earliest, earliest);
  }

  // What was pending on it stays the first thing to try again.
  void Abandon(Cost cost) {
    Node& node = *Leave().node;
    Release(node.place, kProvedCost + 1);
    node.cost = static_cast<uint16_t>(std::min(cost, kHopeless));
  }

  Frame Leave() {
    const Frame frame = path_.back();
    path_.pop_back();
    moves_.resize(frame.first_move);
    return frame;
  }

  void Release(uint32_t from_place, Cost cost) {
    for (; pending_.size() >= from_place; pending_.pop_back()) {
      pending_.back()->place = 0;
      pending_.back()->cost = static_cast<uint16_t>(cost);
    }
  }

  Graph& graph_;
  const Start& start_;
  const Goal goal_;
  Knowledge& knowledge_;
  Estimator estimator_;
  const Tuning& tuning_;
  NodeMeter& meter_;

  std::vector<Frame> path_;
  std::vector<Move> moves_;  // Of each frame in turn.
  std::vector<Node*> pending_;
  MoveList<Move> scratch_;
  std::vector<Edge> edges_;
  std::vector<size_t> unknown_;
  std::vector<Cost> costs_;
};

StrategySearch::StrategySearch(uint64_t most_bytes) : most_bytes_(most_bytes) {}

StrategySearch::~StrategySearch() = default;

void StrategySearch::Forget() { graph_.reset(); }

Attempt<Move> StrategySearch::Prove(const Start& start, Goal goal, Knowledge& knowledge,
                                    const TranspositionTable& tt, const SearchRequest& request) {
  // Positions seen twice end the game, so with others it is another game.
  if (graph_ == nullptr || start.seen_twice != seen_twice_ || graph_->is_full())
    graph_ = std::make_unique<Graph>(most_bytes_);
  seen_twice_ = start.seen_twice;
  Budget budget(request);
  NodeMeter meter(budget, request.poll);
  meter.Enforce();
  Attempt<Move> attempt = Run(*graph_, start, goal, knowledge, tt, meter).Prove();
  attempt.nodes = meter.visited();
  attempt.time = budget.elapsed();
  return attempt;
}

}  // namespace crownhead::proof
