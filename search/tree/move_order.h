// Alpha-beta is only as fast as its first move is good.

#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "search/score.h"
#include "search/tree/tuning.h"

namespace crownhead::tree {

// How often each quiet move has lately been the best one, wherever it was played.
template <SearchableGame G>
class MoveHistory {
 public:
  CROWNHEAD_INLINE int Rating(const PositionOf<G>& position, MoveOf<G> move) const {
    return ratings_[position.ToMove()][G::MoveKey(position, move)];
  }

  CROWNHEAD_INLINE void Reward(const PositionOf<G>& position, MoveOf<G> move, Depth depth) {
    Adjust(position, move, Bonus(depth));
  }

  CROWNHEAD_INLINE void Penalize(const PositionOf<G>& position, MoveOf<G> move, Depth depth) {
    Adjust(position, move, -Bonus(depth));
  }

 private:
  static int Bonus(Depth depth) { return std::min(kHistoryBonusPerPly * depth, kHistoryMaxBonus); }

  // Each change also shrinks the rating, which bounds it and lets old results fade.
  CROWNHEAD_INLINE void Adjust(const PositionOf<G>& position, MoveOf<G> move, int change) {
    assert(G::MoveKey(position, move) < G::kMoveKeys && std::abs(change) <= kHistoryLimit);
    int16_t& rating = ratings_[position.ToMove()][G::MoveKey(position, move)];
    rating = static_cast<int16_t>(rating + change - rating * std::abs(change) / kHistoryLimit);
  }

  std::array<std::array<int16_t, G::kMoveKeys>, G::kPlayers> ratings_{};
};

// Hands out the indices of a list of moves, best first. Most nodes are refuted by their first move,
// so it sorts only as far as it is asked.
class MovePicker {
 public:
  // `favourite` goes first if it is an index. `rate` gives a 16-bit rating to each other index.
  template <class Rate>
  CROWNHEAD_INLINE void Reset(int count, int favourite, const Rate& rate) {
    assert(count > 0 && count < UINT16_MAX && favourite >= 0);
    if (static_cast<int>(keys_.size()) < count) keys_.resize(count);
    count_ = count;
    for (int index = 0; index < count; ++index) keys_[index] = Key(rate(index), index);
    if (favourite < count) keys_[favourite] = Key(INT16_MAX, favourite);
  }

  // Call with each rank in turn, from 0.
  CROWNHEAD_INLINE int Pick(int rank) {
    assert(rank >= 0 && rank < count_);
    // Carries the best along without a branch, leaving the lesser of each pair behind.
    int32_t best = keys_[rank];
    for (int i = rank + 1; i < count_; ++i) {
      const int32_t key = keys_[i];
      keys_[i] = std::min(key, best);
      best = std::max(key, best);
    }
    keys_[rank] = best;
    return Picked(rank);
  }

  int Picked(int rank) const { return keys_[rank] & UINT16_MAX; }
  int RatingOf(int rank) const { return keys_[rank] >> 16; }

 private:
  static int32_t Key(int rating, int index) { return rating * (UINT16_MAX + 1) + index; }

  std::vector<int32_t> keys_;
  int count_ = 0;
};

// Where the best of a node's moves came in the picker's order.
struct Best {
  Value score = -kInfinity;
  int rank = 0;
};

}  // namespace crownhead::tree
