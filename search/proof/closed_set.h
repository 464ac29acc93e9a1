// Proves that a side need not lose in any game, if a small enough set of positions shows it.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/budget.h"
#include "search/proof/goal.h"
#include "search/request.h"

namespace crownhead::proof {

// It takes every position to be safe until it is shown lost, breadth first, keeping to one move
// where the side has the choice. When none is left to look at, the others cannot get out of the
// safe ones. A draw rule only ends the game sooner, so the past does not matter.
template <Game G>
class ClosedSet {
 public:
  using Position = G::Position;
  using Move = G::Move;

  ClosedSet(Player player, uint64_t most_bytes)
      : team_(TeamOf<G>(player)), most_nodes_(most_bytes / (sizeof(Position) + 4 * sizeof(Node))) {}

  // Once only. The position must have a move.
  Attempt<Move> Prove(const Position& start, const SearchRequest& request) {
    Budget budget(request);
    NodeMeter meter(budget, request.poll);
    meter.Enforce();
    Node& root = Need(start, nullptr);
    while (!root.is_lost && !queue_.empty() && !meter.stopped() && nodes_.size() < most_nodes_) {
      Node& node = *queue_.front();
      queue_.pop_front();
      node.is_needed = &node == &root || std::ranges::any_of(node.parents, [](const Node* parent) {
        return !parent->is_lost;
      });
      if (node.is_needed && !IsHeld(node, meter)) Lose(node);
    }
    Attempt<Move> attempt{root.is_lost      ? Status::kGivenUp
                          : queue_.empty()  ? Status::kProved
                          : meter.stopped() ? Status::kOpen
                                            : Status::kOutOfMemory};
    if (attempt.is_proved() && team_.contains(start.ToMove())) attempt.move = root.choice;
    attempt.nodes = meter.visited();
    attempt.time = budget.elapsed();
    return attempt;
  }

 private:
  struct Node {
    const Position* position = nullptr;
    std::vector<Node*> parents;  // That rely on it.
    Move choice{};
    bool is_needed = false;  // Whether it has been looked at, or is in the queue.
    bool is_lost = false;
  };

  struct Hash {
    size_t operator()(const Position& position) const { return position.Hash(); }
  };

  Node& Need(const Position& position, Node* parent) {
    auto& [key, node] = *nodes_.try_emplace(position).first;
    node.position = &key;
    if (parent != nullptr) node.parents.push_back(parent);
    if (!std::exchange(node.is_needed, true)) queue_.push_back(&node);
    return node;
  }

  // As far as is known. It asks for the positions that the answer relies on.
  bool IsHeld(Node& node, NodeMeter& meter) {
    const Position& position = *node.position;
    if (node.is_lost) return false;
    G::GenerateMoves(position, moves_);
    if (moves_.empty())
      return G::Winners(position).empty() || !(G::Winners(position) & team_).empty();
    if ((PlayersIn<G>(position) & team_).empty()) return false;
    if (!team_.contains(position.ToMove())) {
      return std::ranges::none_of(moves_, [&](const Move& move) {
        meter.Visit();
        return Need(position.After(move), &node).is_lost;
      });
    }
    // A move back into the set adds nothing to it.
    bool has_move = false;
    for (const Move& move : moves_) {
      meter.Visit();
      const auto known = nodes_.find(position.After(move));
      if (known != nodes_.end() && known->second.is_lost) continue;
      if (!std::exchange(has_move, true) || known != nodes_.end()) node.choice = move;
      if (known != nodes_.end()) break;
    }
    if (has_move) Need(position.After(node.choice), &node);
    return has_move;
  }

  // Those that relied on it are looked at again, before anything else.
  void Lose(Node& node) {
    node.is_lost = true;
    for (Node* parent : std::exchange(node.parents, {})) {
      if (!parent->is_lost) queue_.push_front(parent);
    }
  }

  const PlayerSet team_;
  const uint64_t most_nodes_;
  std::unordered_map<Position, Node, Hash> nodes_;
  std::deque<Node*> queue_;
  MoveList<Move> moves_;
};

}  // namespace crownhead::proof
