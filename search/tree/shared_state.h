#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "engine/base/cpu.h"
#include "search/score.h"
#include "search/transposition_table.h"
#include "search/tree/move_order.h"
#include "search/tree/tuning.h"

namespace crownhead::tree {

// What the threads of an alpha-beta search share.
class SharedState {
 public:
  SharedState(TranspositionTable& tt, int threads) : tt_(tt), is_parallel_(threads > 1) {}

  TranspositionTable& tt() const { return tt_; }

  // Whether the moves of a node with this much depth are worth dividing among the threads.
  bool Divides(Depth depth) const { return is_parallel_ && depth >= kDividingMinDepth; }

  // Marks a move as being searched, unless another thread has. A lost mark only wastes some work.
  CROWNHEAD_INLINE bool Claim(uint64_t key) {
    if (SlotOf(key).load(std::memory_order_relaxed) == key) return false;
    SlotOf(key).store(key, std::memory_order_relaxed);
    return true;
  }

  CROWNHEAD_INLINE void Release(uint64_t key) { SlotOf(key).store(0, std::memory_order_relaxed); }

 private:
  std::atomic<uint64_t>& SlotOf(uint64_t key) { return claims_[(key >> 32) % claims_.size()]; }

  TranspositionTable& tt_;
  const bool is_parallel_;
  std::array<std::atomic<uint64_t>, 1024> claims_{};
};

// The order in which one thread tries a node's moves. A move that another thread is searching waits
// until the rest are done, by when its result is in the table (ABDADA). Every thread searches the
// first move, since the others need its score.
class MoveQueue {
 public:
  CROWNHEAD_INLINE MoveQueue(SharedState& shared, MovePicker& picker, int count, uint64_t hash,
                             Depth depth)
      : shared_(shared),
        picker_(picker),
        count_(count),
        hash_(hash),
        divides_(shared.Divides(depth) && count <= kMostDivided) {}

  CROWNHEAD_INLINE ~MoveQueue() { Release(); }

  // The rank of the next move to search, which the picker has picked, or -1 at the end.
  CROWNHEAD_INLINE int Next() {
    Release();
    while (next_ < count_) {
      const int rank = next_++;
      const int index = picker_.Pick(rank);
      if (!divides_ || rank == 0) return rank;
      const uint64_t key = hash_ + (index + 1) * uint64_t{0x9e3779b97f4a7c15};
      if (shared_.Claim(key)) return claim_ = key, rank;
      waiting_ |= uint64_t{1} << rank;
    }
    if (waiting_ == 0) return -1;
    return std::countr_zero(std::exchange(waiting_, waiting_ & (waiting_ - 1)));
  }

 private:
  static constexpr int kMostDivided = 64;

  CROWNHEAD_INLINE void Release() {
    if (claim_ != 0) shared_.Release(std::exchange(claim_, 0));
  }

  SharedState& shared_;
  MovePicker& picker_;
  const int count_;
  const uint64_t hash_;
  const bool divides_;
  int next_ = 0;
  uint64_t waiting_ = 0;  // A bit for each rank.
  uint64_t claim_ = 0;
};

}  // namespace crownhead::tree
