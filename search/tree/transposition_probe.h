// How the alpha-beta searches use the transposition table.

#pragma once

#include <cassert>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "search/score.h"
#include "search/transposition_table.h"
#include "search/tree/move_order.h"
#include "search/tree/path.h"
#include "search/tree/tuning.h"

namespace crownhead::tree {

// Once the search can reach the end of a draw count, the counts are part of the position.
template <SearchableGame G>
CROWNHEAD_INLINE uint64_t TranspositionKey(const Node<G>& node, Depth depth) {
  if (depth < node.template PliesLeft<G>()) return node.hash;
  return node.hash ^ node.Key() * uint64_t{0xd1b54a32d192ed03};
}

// What the table holds about one node. The table counts a win's distance from its own position, and
// the search from the root.
class TranspositionProbe {
 public:
  CROWNHEAD_INLINE TranspositionProbe(const TranspositionTable& tt, uint64_t key, Ply ply)
      : key_(key), entry_(tt.Find(key)) {
    entry_.score = static_cast<int16_t>(Delayed(entry_.score, ply));
  }

  Value score() const { return entry_.score; }
  int move() const { return entry_.move; }

  // Whether score() answers a null-window search.
  CROWNHEAD_INLINE bool Settles(Window window, Depth depth) const {
    if (entry_.depth < depth) return false;
    return entry_.bound == Bound::kExact ||
           entry_.bound == (entry_.score >= window.beta ? Bound::kLower : Bound::kUpper);
  }

  template <SearchableGame G>
  CROWNHEAD_INLINE void Update(TranspositionTable& tt, const Node<G>& node, Best best,
                               Window window, Depth depth) const {
    // A shallow probe must not wipe out the deep result that it was too narrow to use.
    if (depth + kReplacementSlack < entry_.depth) return;
    assert(depth > 0 && depth <= UINT8_MAX && best.score > -kInfinity && best.score < kInfinity);
    const bool failed_low = best.score <= window.alpha;
    const Bound bound = failed_low                  ? Bound::kUpper
                        : best.score >= window.beta ? Bound::kLower
                                                    : Bound::kExact;
    tt.Store(key_, {.score = static_cast<int16_t>(Delayed(best.score, -node.ply)),
                    .move = failed_low ? entry_.move
                                       : static_cast<uint16_t>(node.picker.Picked(best.rank)),
                    .depth = static_cast<uint8_t>(depth),
                    .bound = bound});
  }

 private:
  uint64_t key_;
  TranspositionEntry entry_;
};

}  // namespace crownhead::tree
