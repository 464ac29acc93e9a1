#include "search/proof/graph.h"

#include <cassert>
#include <utility>

namespace crownhead::proof {
namespace {

constexpr int kFirstSlotBits = 10;
// An edge and a slot's hash have room for no more.
constexpr size_t kMostNodes = size_t{1} << 28;

}  // namespace

Graph::Graph(uint64_t most_bytes)
    : most_bytes_(most_bytes), slots_(size_t{1} << kFirstSlotBits), shift_(64 - kFirstSlotBits) {}

bool Graph::is_full() const {
  const size_t bytes =
      (node_blocks_.size() * sizeof(Node) + edge_blocks_.size() * sizeof(Edge)) * kBlock +
      slots_.size() * sizeof(Slot);
  return bytes >= most_bytes_ || nodes_ >= kMostNodes ||
         edge_blocks_.size() >= Node::kNoEdges / kBlock;
}

NodeId Graph::Find(const Key& key) const {
  const uint64_t hash = key.Hash();
  for (size_t i = hash >> shift_;; i = (i + 1) & (slots_.size() - 1)) {
    const Slot slot = slots_[i];
    if (slot.node == kNoNode || (slot.hash == hash >> 32 && (*this)[slot.node].key == key))
      return slot.node;
  }
}

NodeId Graph::Add(const Key& key, Cost cost) {
  const auto id = static_cast<NodeId>(++nodes_);
  if (id / kBlock == node_blocks_.size()) node_blocks_.emplace_back(kBlock);
  (*this)[id] = {.key = key, .cost = static_cast<uint16_t>(cost)};
  if (2 * nodes_ > slots_.size()) {
    --shift_;
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.node != kNoNode) Place(slot);
    }
  }
  Place({static_cast<uint32_t>(key.Hash() >> 32), id});
  return id;
}

void Graph::Place(Slot slot) {
  size_t i = slot.hash >> (shift_ - 32);
  while (slots_[i].node != kNoNode) i = (i + 1) & (slots_.size() - 1);
  slots_[i] = slot;
}

void Graph::AddEdges(Node& node, std::span<const Edge> edges) {
  assert(!edges.empty() && edges.size() <= kBlock);
  if (edge_blocks_.empty() || edge_blocks_.back().size() + edges.size() > kBlock)
    edge_blocks_.emplace_back().reserve(kBlock);
  std::vector<Edge>& block = edge_blocks_.back();
  node.first_edge = static_cast<uint32_t>((edge_blocks_.size() - 1) * kBlock + block.size());
  block.insert(block.end(), edges.begin(), edges.end());
}

}  // namespace crownhead::proof
