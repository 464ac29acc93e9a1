#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/base/cpu.h"
#include "platform/zeroed_memory.h"
#include "search/tablebase/block_codec.h"

namespace crownhead::tablebase {

// A fixed number of unpacked blocks, which threads share without locks. Each slot has a stamp that
// changes with every write, so a reader who sees the same stamp before and after has read one page.
class PageCache {
 public:
  // Holds at most `pages`, and at least kWays. Nothing, if the memory cannot be had.
  static std::optional<PageCache> Create(uint64_t pages);

  // Word `word` of the page named `key`, which is above 0 and below 2^39.
  CROWNHEAD_INLINE std::optional<uint64_t> Find(uint64_t key, size_t word) const {
    for (size_t slot = FirstSlotOf(key), end = slot + kWays; slot < end; ++slot) {
      const uint64_t stamp = Load(stamps_[slot]);
      if (stamp >> kKeyShift != key) continue;
      const uint64_t found = Load(pages_[slot][word]);
      if (Load(stamps_[slot]) == stamp) return found;
    }
    return std::nullopt;
  }

  // Replaces the oldest page of the key's set, unless another thread is doing so.
  void Store(uint64_t key, const Page& page);

 private:
  static constexpr size_t kWays = 4;
  // Below the key, a stamp counts the writes to its slot.
  static constexpr int kKeyShift = 24;

  PageCache(ZeroedMemory memory, size_t sets);

  CROWNHEAD_INLINE static uint64_t Load(uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_acquire);
  }
  CROWNHEAD_INLINE size_t FirstSlotOf(uint64_t key) const { return (key & (sets_ - 1)) * kWays; }

  ZeroedMemory memory_;
  size_t sets_;
  Page* pages_;
  uint64_t* stamps_;
};

}  // namespace crownhead::tablebase
