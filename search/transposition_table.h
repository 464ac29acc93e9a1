#ifndef SEARCH_TRANSPOSITION_TABLE_H_
#define SEARCH_TRANSPOSITION_TABLE_H_

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "engine/cpu.h"
#include "search/zeroed_memory.h"

namespace crownhead {

enum class Bound : uint8_t { kNone, kUpper, kLower, kExact };

// What a search learnt about one position.
struct TableEntry {
  static constexpr uint16_t kNoMove = std::numeric_limits<uint16_t>::max();

  int16_t score = 0;
  // The best move's place in the generator's list. That fits any game, and unlike a stored move it
  // cannot be illegal.
  uint16_t move = kNoMove;
  uint8_t depth = 0;
  Bound bound = Bound::kNone;
  uint16_t search = 0;  // The table sets this.
};

// A cache of TableEntry that threads share without locks. A slot holds the entry and the entry XOR
// its key, so a slot that two writers tore matches no key and is a miss.
class TranspositionTable {
 public:
  // Nothing, if the memory cannot be had.
  static std::optional<TranspositionTable> Create(size_t megabytes);

  // Neither may be called during a search.
  void Clear();
  // Makes the present entries the first to be replaced.
  void StartSearch() { ++searches_; }
  uint64_t searches() const { return searches_; }

  CROWNHEAD_INLINE void Prefetch(uint64_t key) const { __builtin_prefetch(&BucketOf(key)); }

  // On a miss, the entry's bound is kNone and it has no move.
  CROWNHEAD_INLINE TableEntry Find(uint64_t key) const {
    for (Slot& slot : BucketOf(key).slots) {
      const uint64_t data = Load(slot.data);
      if ((Load(slot.check) ^ data) == key && data != 0) return std::bit_cast<TableEntry>(data);
    }
    return {};
  }

  // Takes the key's own slot if it has one, and else the one that is worth least.
  CROWNHEAD_INLINE void Store(uint64_t key, TableEntry entry) {
    entry.search = static_cast<uint16_t>(searches_);
    Slot* victim = nullptr;
    int least_worth = std::numeric_limits<int>::max();
    for (Slot& slot : BucketOf(key).slots) {
      const uint64_t data = Load(slot.data);
      if ((Load(slot.check) ^ data) == key) {
        victim = &slot;
        break;
      }
      if (const int worth = Worth(std::bit_cast<TableEntry>(data)); worth < least_worth) {
        least_worth = worth;
        victim = &slot;
      }
    }
    const auto data = std::bit_cast<uint64_t>(entry);
    std::atomic_ref(victim->data).store(data, std::memory_order_relaxed);
    std::atomic_ref(victim->check).store(data ^ key, std::memory_order_relaxed);
  }

 private:
  struct Slot {
    uint64_t check;
    uint64_t data;
  };

  // One cache line.
  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };

  explicit TranspositionTable(ZeroedMemory memory);

  static uint64_t Load(uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
  }

  int Worth(TableEntry entry) const {
    constexpr int kDepthLostPerSearch = 4;
    return entry.depth - kDepthLostPerSearch * static_cast<uint16_t>(searches_ - entry.search);
  }

  // Scaling the key's high bits, rather than masking, lets the table have any size.
  Bucket& BucketOf(uint64_t key) const {
    const auto index = static_cast<size_t>(static_cast<__uint128_t>(key) * bucket_count_ >> 64);
    return static_cast<Bucket*>(memory_.data())[index];
  }

  ZeroedMemory memory_;
  size_t bucket_count_;
  uint64_t searches_ = 0;
};

}  // namespace crownhead

#endif  // SEARCH_TRANSPOSITION_TABLE_H_
