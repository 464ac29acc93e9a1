#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "eval/evaluator.h"
#include "eval/exponential.h"
#include "search/multiplayer/tuning.h"

namespace crownhead::multiplayer {

// What the playouts of a Monte-Carlo search have found. Threads read and grow it at once, without
// locks, but must all be out of it for Plant and Prune.
template <MultiPlayerGame G>
class SearchTree {
 public:
  using Move = G::Move;

  // A move, and the position after it. Two threads that update one together may lose a visit,
  // which costs less than making them wait.
  class Edge {
   public:
    Edge() = default;
    Edge(Move its_move, float its_prior) : move(its_move), prior(its_prior) {}

    // What the position is worth, once it has been visited.
    Shares<G> shares() const { return Load(shares_); }
    void set_shares(Shares<G> shares) { Store(shares_, shares); }
    // The same for one side, out of 1.
    float share(int side) const {
      return static_cast<float>(Load(shares_[side])) * (1.0F / kWholeShare);
    }

    int64_t visits() const { return Load(visits_); }
    void AddVisits(int more) {
      Store(visits_, static_cast<uint32_t>(std::clamp<int64_t>(visits() + more, 0, UINT32_MAX)));
    }

    Move move;
    float prior = 0;  // How much of the exploring it deserves. Siblings add up to about 1.

   private:
    friend SearchTree;

    // The moves from there lie side by side, the likeliest first.
    struct alignas(8) Block {
      uint32_t first = 0;
      uint16_t count = 0;
      uint16_t leaf_visits = 0;  // Those that it had before it got them.
    };

    template <class T>
    static T Load(T& field) {
      return std::atomic_ref(field).load(std::memory_order_relaxed);
    }
    template <class T>
    static void Store(T& field, T value) {
      std::atomic_ref(field).store(value, std::memory_order_relaxed);
    }

    static Shares<G> Load(Shares<G>& field) {
      Shares<G> shares;
      for (int side = 0; side < G::kSides; ++side) shares[side] = Load(field[side]);
      return shares;
    }
    static void Store(Shares<G>& field, Shares<G> shares) {
      for (int side = 0; side < G::kSides; ++side) Store(field[side], shares[side]);
    }

    mutable uint32_t visits_ = 0;
    mutable Block children_;
    mutable Shares<G> shares_{};
    mutable Shares<G> leaf_shares_{};  // Before it got its moves.
  };

  // The edges that one thread has been given to fill.
  struct Room {
    uint32_t next = 0;
    uint32_t end = 0;
    int era = 0;
  };

  // A fifth of the memory is for pruning.
  explicit SearchTree(size_t bytes)
      : capacity_(std::min<size_t>(bytes / sizeof(Edge) / 5 * 4, UINT32_MAX)) {
    edges_.reserve(capacity_);
  }

  std::span<Edge> root() { return {edges_.data(), root_count_}; }
  bool is_full() const { return is_full_.load(std::memory_order_relaxed); }

  // None, for a leaf.
  CROWNHEAD_INLINE std::span<Edge> MovesAfter(const Edge& edge) {
    const auto block = std::atomic_ref(edge.children_).load(std::memory_order_acquire);
    return {edges_.data() + block.first, block.count};
  }

  // The likeliest moves after an edge, which may be in another thread's cache.
  CROWNHEAD_INLINE void Prefetch(const Edge& edge) {
    for (const Edge& next : MovesAfter(edge) | std::views::take(kPrefetchedEdges))
      __builtin_prefetch(&next, /*rw=*/1);
  }

  // Makes `moves` those at the root. Any that the tree knows from that position keep what they had.
  void Plant(const PositionOf<G>& position, std::span<const Edge> moves) {
    const std::span<const Edge> known = Find(position);
    std::vector<Edge> planted(moves.begin(), moves.end());
    for (Edge& edge : planted) {
      const auto old = std::ranges::find(known, edge.move, &Edge::move);
      if (old == known.end() || old->visits() <= edge.visits()) continue;
      const float prior = edge.prior;
      (edge = *old).prior = prior;
    }
    root_position_ = position;
    least_visits_ = 0;
    Rebuild(planted);
  }

  void Clear() { root_count_ = 0; }

  // Does nothing if the tree is full. If another thread was first, its work is lost.
  CROWNHEAD_INLINE void Grow(Edge& leaf, int64_t visits, std::span<const Edge> moves, Room& room) {
    const auto count = static_cast<uint16_t>(moves.size());
    if ((room.era != era_ || room.end - room.next < count) && !Refill(room)) return;
    std::ranges::copy(moves, edges_.data() + room.next);
    Edge::Store(leaf.leaf_shares_, leaf.shares());
    std::atomic_ref(leaf.children_)
        .store({room.next, count, static_cast<uint16_t>(std::min<int64_t>(visits, UINT16_MAX))},
               std::memory_order_release);
    room.next += count;
  }

  // Makes an edge worth the mean of the moves after it, and of what it was worth as a leaf. A move
  // counts by its visits, but for less the worse it is for `mover`: a blunder has to be tried, and
  // will not be played.
  CROWNHEAD_INLINE void BackUp(Edge& edge, int mover) {
    const std::span<const Edge> tried = Tried(MovesAfter(edge));
    const float best = BestShare(tried, mover);
    std::array<float, G::kSides> sums{};
    float total = 0;
    const auto add = [&](Shares<G> shares, float weight) {
      for (int side = 0; side < G::kSides; ++side) sums[side] += weight * shares[side];
      total += weight;
    };
    add(Edge::Load(edge.leaf_shares_), Edge::Load(edge.children_).leaf_visits);
    for (const Edge& each : tried)
      add(each.shares(), Weight(each, mover, best, kBackUpTemperature));
    Shares<G> mean;
    for (int side = 0; side < G::kSides; ++side) {
      // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround is a call.
      mean[side] = static_cast<int16_t>(sums[side] / total + 0.5F);
    }
    edge.set_shares(mean);
  }

  // Frees most of the memory by forgetting what lies below the least visited edges, which keep
  // their own statistics. The other threads wait, so it keeps little.
  void Prune() {
    least_visits_ = std::max(least_visits_, kFirstPrunedVisits);
    Rebuild(std::vector<Edge>(root().begin(), root().end()));
  }

  // The most visited moves, from one at the root.
  std::vector<Move> MainLine(const Edge& first) {
    std::vector<Move> line = {first.move};
    for (std::span<Edge> moves = Tried(MovesAfter(first)); !moves.empty();) {
      const Edge& best = *std::ranges::max_element(moves, {}, &Edge::visits);
      line.push_back(best.move);
      moves = Tried(MovesAfter(best));
    }
    return line;
  }

  // The move to play: the best, unless it is only a little better than a far more visited one.
  const Edge& BestAtRoot(int mover) {
    const float best = BestShare(root(), mover);
    return *std::ranges::max_element(root(), {}, [=](const Edge& edge) {
      return Weight(edge, mover, best, kChoiceTemperature);
    });
  }

  // Moves are first visited in order.
  CROWNHEAD_INLINE static std::span<Edge> Tried(std::span<Edge> moves) {
    return {moves.begin(), std::ranges::find(moves, 0, &Edge::visits)};
  }

 private:
  static constexpr uint32_t kRoomEdges = 256;
  static constexpr int kPrefetchedEdges = 8;
  static constexpr int64_t kFirstPrunedVisits = 16;

  CROWNHEAD_INLINE static float BestShare(std::span<const Edge> moves, int side) {
    float best = 0;
    for (const Edge& edge : moves) best = std::max(best, edge.share(side));
    return best;
  }

  CROWNHEAD_INLINE static float Weight(const Edge& edge, int side, float best, float temperature) {
    return static_cast<float>(edge.visits()) *
           Exp(std::min(edge.share(side) - best, 0.0F) / temperature);
  }

  [[gnu::noinline]] bool Refill(Room& room) {
    static_assert(kWidestNode <= kRoomEdges);
    const std::lock_guard lock(mutex_);
    const auto size = static_cast<uint32_t>(edges_.size());
    if (size + kRoomEdges > capacity_) return is_full_ = true, false;
    edges_.resize(size + kRoomEdges);
    room = {size, size + kRoomEdges, era_};
    return true;
  }

  // The moves from a position that is at most a round on from the root.
  std::span<const Edge> Find(const PositionOf<G>& sought) {
    std::vector<std::pair<PositionOf<G>, std::span<const Edge>>> front = {{root_position_, root()}};
    if (root_position_ == sought) return root();
    for (int ply = 1; ply <= G::kPlayers; ++ply) {
      for (const auto& [position, moves] : std::exchange(front, {})) {
        for (const Edge& edge : moves) {
          if (MovesAfter(edge).empty()) continue;
          const PositionOf<G> next = position.After(edge.move);
          if (next == sought) return MovesAfter(edge);
          if (ply < G::kPlayers) front.emplace_back(next, MovesAfter(edge));
        }
      }
    }
    return {};
  }

  void Rebuild(std::span<const Edge> moves) {
    std::vector<Edge> kept;
    kept.reserve(moves.size() + std::min(edges_.size(), capacity_ / 4 + kWidestNode));
    while (!Copy(moves, kept)) least_visits_ = std::max(2 * least_visits_, kFirstPrunedVisits);
    edges_.assign(kept.begin(), kept.end());
    root_count_ = moves.size();
    is_full_ = false;
    ++era_;
  }

  // `moves`, and all that lies below edges with enough visits. False if that is over a quarter of
  // the tree.
  bool Copy(std::span<const Edge> moves, std::vector<Edge>& kept) {
    kept.assign(moves.begin(), moves.end());
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (size_t next = 0; next < kept.size(); ++next) {
      const std::span<const Edge> below =
          kept[next].visits() < least_visits_ ? std::span<Edge>() : MovesAfter(kept[next]);
      kept[next].children_.first = static_cast<uint32_t>(kept.size());
      kept[next].children_.count = static_cast<uint16_t>(below.size());
      kept.insert(kept.end(), below.begin(), below.end());
      if (kept.size() > moves.size() + capacity_ / 4) return false;
    }
    return true;
  }

  const size_t capacity_;
  std::mutex mutex_;  // For lengthening `edges_`, which never moves them.
  std::vector<Edge> edges_;
  std::atomic<bool> is_full_ = false;
  int era_ = 1;               // A Room of an earlier one is gone.
  int64_t least_visits_ = 0;  // That an edge needs to keep its moves.
  PositionOf<G> root_position_;
  size_t root_count_ = 0;
};

}  // namespace crownhead::multiplayer
