// The Monte-Carlo tree of version 0.1.0, for one thread. The searches use SearchTree.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "eval/evaluator.h"
#include "search/multiplayer/tuning.h"
#include "search/transposition_table.h"

namespace crownhead::multiplayer {

// What the playouts of a Monte-Carlo search have found. It is not thread-safe.
template <MultiPlayerGame G>
class PlayoutTree {
 public:
  using Move = G::Move;

  // A move, and the position after it.
  struct Edge {
    Move move;
    float mean = 0;   // The share of the side that makes the move.
    float prior = 0;  // How much of the exploring it deserves. Siblings add up to 1.
    float carry = 0;  // What rounding has kept out of the mean.
    // The moves from there lie side by side. An edge with none is a leaf.
    uint32_t first : 27 = 0;
    uint32_t count : 5 = 0;
    int64_t visits = 1;
  };

  // Indices of edges, from the root down.
  using Trail = std::vector<uint32_t>;

  explicit PlayoutTree(size_t bytes) : capacity_(std::min(bytes / sizeof(Edge), kMostEdges)) {
    edges_.reserve(capacity_);
  }

  // The root's moves are the first edges.
  void Plant(std::span<const Edge> moves) {
    edges_.assign(moves.begin(), moves.end());
    root_count_ = moves.size();
  }

  std::span<const Edge> root() const { return std::span(edges_).first(root_count_); }
  const Edge& operator[](uint32_t index) const { return edges_[index]; }

  // Trails from before a change of this number lead nowhere.
  int prunings() const { return prunings_; }

  // PUCT: the mean, and a bonus that shrinks as a move takes up its part of the visits.
  static uint32_t MostUrgent(std::span<const Edge> moves, int64_t parent_visits) {
    const float exploration = kReleasedExploration * std::sqrt(static_cast<float>(parent_visits));
    return IndexOfBest(moves, [exploration](const Edge& edge) {
      return edge.mean + exploration * edge.prior / static_cast<float>(edge.visits + 1);
    });
  }

  // From a move at the root to a leaf. The visits count at once, which sends other threads
  // elsewhere.
  void Descend(uint32_t index, Trail& trail) {
    for (trail.assign(1, index); ++edges_[index].visits, edges_[index].count > 0;
         trail.push_back(index)) {
      index = edges_[index].first + MostUrgent(MovesAfter(index), edges_[index].visits);
    }
  }

  void AddResult(uint32_t index, float share) {
    Edge& edge = edges_[index];
    const float step = (share - edge.mean) / static_cast<float>(edge.visits);
    if (edge.visits < kVisitsBeforeCarry) return void(edge.mean += step);
    const double mean = double{edge.mean} + edge.carry + step;
    edge.mean = static_cast<float>(mean);
    edge.carry = static_cast<float>(mean - edge.mean);
  }

  // Does nothing if another thread was first.
  void Grow(uint32_t leaf, std::span<const Edge> moves) {
    static_assert(kWidestNode < 32);
    if (edges_[leaf].count > 0 || moves.empty()) return;
    edges_[leaf].first = edges_.size();
    edges_[leaf].count = moves.size();
    edges_.insert(edges_.end(), moves.begin(), moves.end());
    if (edges_.size() + kWidestNode > capacity_) Prune();
  }

  // The most visited moves, from one at the root.
  std::vector<Move> MainLine(uint32_t index) const {
    std::vector<Move> line = {edges_[index].move};
    for (; edges_[index].count > 0; line.push_back(edges_[index].move)) {
      index = edges_[index].first + MostVisited(MovesAfter(index));
    }
    return line;
  }

  static uint32_t MostVisited(std::span<const Edge> moves) {
    return IndexOfBest(moves, [](const Edge& edge) { return std::pair(edge.visits, edge.mean); });
  }

 private:
  static constexpr float kReleasedExploration = 0.16F;
  static constexpr size_t kMostEdges = size_t{1} << 27;
  // From about here a result moves a mean by only a few of a float's last bits.
  static constexpr int64_t kVisitsBeforeCarry = 1 << 16;

  template <class Rate>
  static uint32_t IndexOfBest(std::span<const Edge> moves, const Rate& rate) {
    uint32_t best = 0;
    auto best_rating = rate(moves[0]);
    for (uint32_t i = 1; i < moves.size(); ++i) {
      if (const auto rating = rate(moves[i]); rating > best_rating) best = i, best_rating = rating;
    }
    return best;
  }

  std::span<const Edge> MovesAfter(uint32_t index) const {
    return std::span(edges_).subspan(edges_[index].first, edges_[index].count);
  }

  // Frees half the memory by forgetting what lies below the least visited edges, which keep their
  // own statistics.
  void Prune() {
    ++prunings_;
    std::vector<uint32_t> kept;
    for (int64_t least_visits = 4; !Keep(least_visits, kept); least_visits *= 2) {
    }
    // The blocks that are kept slide down in order, once every edge knows where its own will be.
    std::ranges::sort(kept, {}, [this](uint32_t index) -> uint32_t { return edges_[index].first; });
    std::vector<bool> is_kept(edges_.size());
    for (const uint32_t index : kept) is_kept[index] = true;
    std::vector<std::pair<uint32_t, uint32_t>> blocks;
    size_t size = root_count_;
    for (const uint32_t index : kept) {
      blocks.emplace_back(uint32_t{edges_[index].first}, uint32_t{edges_[index].count});
      edges_[index].first = size;
      size += edges_[index].count;
    }
    for (size_t index = 0; index < edges_.size(); ++index) {
      if (!is_kept[index]) edges_[index].count = 0;
    }
    auto end = edges_.begin() + root_count_;
    for (const auto& [first, count] : blocks) {
      for (const Edge& edge : std::span(edges_).subspan(first, count)) *end++ = edge;
    }
    edges_.erase(end, edges_.end());
  }

  // Lists the edges whose moves would be kept, and returns whether they fit half the memory.
  bool Keep(int64_t least_visits, std::vector<uint32_t>& kept) const {
    kept.clear();
    size_t size = 0;
    const auto consider = [&](size_t first, size_t count) {
      for (size_t index = first; index < first + count; ++index) {
        if (edges_[index].count == 0 || edges_[index].visits < least_visits) continue;
        kept.push_back(index);
        size += edges_[index].count;
      }
    };
    consider(0, root_count_);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (size_t next = 0; next < kept.size(); ++next)
      consider(edges_[kept[next]].first, edges_[kept[next]].count);
    return size <= capacity_ / 2;
  }

  const size_t capacity_;
  std::vector<Edge> edges_;
  size_t root_count_ = 0;
  int prunings_ = 0;
};

}  // namespace crownhead::multiplayer
