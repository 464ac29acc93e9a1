#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "engine/base/cpu.h"
#include "platform/zeroed_memory.h"

namespace crownhead {

enum class Bound : uint8_t { kNone, kUpper, kLower, kExact };

// What a search learnt about one position.
struct TranspositionEntry {
  static constexpr uint16_t kNoMove = std::numeric_limits<uint16_t>::max();

  int16_t score = 0;
  // The best move's place in the generator's list. That fits any game, and unlike a stored move it
  // cannot be illegal.
  uint16_t move = kNoMove;
  uint8_t depth = 0;
  Bound bound = Bound::kNone;
  uint16_t search = 0;  // The table sets this.
};

using TableEntry = TranspositionEntry;  // The released name.

// A cache of TranspositionEntry that threads share without locks. A slot holds the entry and the
// entry XOR its key, so a slot that two writers tore matches no key and is a miss.
class TranspositionTable {
 public:
  // Nothing, if the memory cannot be had.
  static std::optional<TranspositionTable> Create(size_t megabytes);

  // Before the first search, takes the pages that it would otherwise have to wait for.
  void ClaimMemory() { memory_.Claim(); }
  // Makes the table behave exactly as a new one. Nearly always this just changes the salt, so it
  // is cheap enough to do before every position of a long list. Not to be called during a search.
  void Clear();
  // Makes the present entries the first to be replaced. Not to be called during a search.
  void StartSearch() { ++clock_; }
  // Since the table was new or cleared.
  uint64_t searches() const { return clock_ - cleared_at_; }

  size_t bytes() const { return memory_.size(); }
  // The share of a sample of its slots that have been filled since it was new or cleared.
  double Fullness() const;

  CROWNHEAD_INLINE void Prefetch(uint64_t key) const { __builtin_prefetch(&BucketOf(key)); }

  // On a miss, the entry's bound is kNone and it has no move.
  CROWNHEAD_INLINE TranspositionEntry Find(uint64_t key) const {
    for (Slot& slot : BucketOf(key).slots) {
      const uint64_t data = Load(slot.data);
      if ((Load(slot.check) ^ data) == (key ^ salt_))
        return std::bit_cast<TranspositionEntry>(data);
    }
    return {};
  }

  // Takes the key's own slot if it has one, and else the one that is worth least.
  CROWNHEAD_INLINE void Store(uint64_t key, TranspositionEntry entry) {
    entry.search = static_cast<uint16_t>(clock_);
    Slot* victim = nullptr;
    int least_worth = std::numeric_limits<int>::max();
    for (Slot& slot : BucketOf(key).slots) {
      const uint64_t data = Load(slot.data);
      if ((Load(slot.check) ^ data) == (key ^ salt_)) {
        victim = &slot;
        break;
      }
      if (const int worth = Worth(std::bit_cast<TranspositionEntry>(data)); worth < least_worth) {
        least_worth = worth;
        victim = &slot;
      }
    }
    const auto data = std::bit_cast<uint64_t>(entry);
    std::atomic_ref(victim->data).store(data, std::memory_order_relaxed);
    std::atomic_ref(victim->check).store(data ^ key ^ salt_, std::memory_order_relaxed);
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

  static constexpr uint64_t kSaltStep = 0x2545f4914f6cdd1d;

  explicit TranspositionTable(ZeroedMemory memory);

  static uint64_t Load(uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
  }

  int Worth(TranspositionEntry entry) const {
    constexpr int kDepthLostPerSearch = 4;
    const auto age = static_cast<uint16_t>(clock_ - entry.search);
    // From before the last Clear, and so as good as empty.
    if (age > searches()) return std::numeric_limits<int>::min();
    return entry.depth - kDepthLostPerSearch * age;
  }

  // Scaling the key's high bits, rather than masking, lets the table have any size.
  Bucket& BucketOf(uint64_t key) const {
    const auto index = static_cast<size_t>(static_cast<__uint128_t>(key) * bucket_count_ >> 64);
    return static_cast<Bucket*>(memory_.data())[index];
  }

  ZeroedMemory memory_;
  size_t bucket_count_;
  uint64_t clock_ = 1;
  uint64_t cleared_at_ = 1;
  uint64_t salt_ = kSaltStep;
};

}  // namespace crownhead
