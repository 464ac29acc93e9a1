// The positions that the strategy search has been to, and the moves between them.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/checkers/position.h"
#include "search/proof/goal.h"
#include "search/proof/tuning.h"

namespace crownhead::proof {

using NodeId = uint32_t;
inline constexpr NodeId kNoNode = 0;

// A position and a goal in full, so that no two can be mistaken for each other.
struct Key {
  Key() = default;
  Key(const checkers::Position& position, Goal goal);

  uint64_t Hash() const {
    const uint64_t sum = low * 0x9e3779b97f4a7c15 + high * 0xc2b2ae3d27d4eb4f;
    return (sum ^ sum >> 32) * 0xbf58476d1ce4e5b9;
  }

  friend bool operator==(const Key&, const Key&) = default;

  uint64_t low = 0;
  uint64_t high = 0;
};

// Where a move leads: to a node, or until there is one, to an estimate.
class Edge {
 public:
  static Edge To(NodeId node) { return Edge(node << 1 | 1); }
  static Edge Costing(Cost estimate) { return Edge(static_cast<uint32_t>(estimate) << 1); }
  Edge() = default;

  bool has_node() const { return (bits_ & 1) != 0; }
  NodeId node() const { return bits_ >> 1; }
  Cost estimate() const { return static_cast<Cost>(bits_ >> 1); }

 private:
  explicit Edge(uint32_t bits) : bits_(bits) {}

  uint32_t bits_ = 0;
};

struct Node {
  static constexpr uint32_t kNoEdges = UINT32_MAX;

  Key key;
  uint32_t first_edge = kNoEdges;  // They are in the order of the moves.
  // From 1, its place among the nodes that are pending: see StrategySearch. Otherwise 0.
  uint32_t place = 0;
  uint16_t cost = 0;
  // Once it is proved: the move that does it, and in a win, the most plies that the strategy can
  // go without progress from here.
  uint16_t move = 0;
  uint16_t quiet_plies = 0;
};

// It takes its memory as it grows, and never moves a node or an edge.
class Graph {
 public:
  explicit Graph(uint64_t most_bytes);

  bool is_full() const;

  void Prefetch(const Key& key) const { __builtin_prefetch(&slots_[key.Hash() >> shift_]); }
  NodeId Find(const Key& key) const;
  // It must not be here yet.
  NodeId Add(const Key& key, Cost cost);

  Node& operator[](NodeId id) { return node_blocks_[id / kBlock][id % kBlock]; }
  const Node& operator[](NodeId id) const { return node_blocks_[id / kBlock][id % kBlock]; }

  void AddEdges(Node& node, std::span<const Edge> edges);
  Edge* EdgesOf(const Node& node) {
    return &edge_blocks_[node.first_edge / kBlock][node.first_edge % kBlock];
  }

 private:
  static constexpr size_t kBlock = 1 << 13;

  struct Slot {
    uint32_t hash = 0;  // The high half.
    NodeId node = kNoNode;
  };

  void Place(Slot slot);

  uint64_t most_bytes_;
  size_t nodes_ = 0;
  std::vector<std::vector<Node>> node_blocks_;
  std::vector<std::vector<Edge>> edge_blocks_;
  std::vector<Slot> slots_;
  int shift_ = 0;
};

inline Key::Key(const checkers::Position& position, Goal goal)
    : low(position.mover() | position.kings() << checkers::kBits),
      high(position.other() | position.kings() >> (64 - checkers::kBits) << checkers::kBits |
           static_cast<uint64_t>(position.ToMove() * 4 + goal.player * 2 + goal.draw_suffices)
               << 61) {}

}  // namespace crownhead::proof
