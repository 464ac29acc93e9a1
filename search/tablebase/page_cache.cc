#include "search/tablebase/page_cache.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace crownhead::tablebase {

std::optional<PageCache> PageCache::Create(uint64_t pages) {
  const size_t sets = std::bit_floor(std::max<uint64_t>(pages / kWays, 1));
  std::optional<ZeroedMemory> memory =
      ZeroedMemory::Allocate(sets * kWays * (sizeof(Page) + sizeof(uint64_t)));
  if (!memory.has_value()) return std::nullopt;
  return PageCache(*std::move(memory), sets);
}

PageCache::PageCache(ZeroedMemory memory, size_t sets)
    : memory_(std::move(memory)),
      sets_(sets),
      pages_(static_cast<Page*>(memory_.data())),
      stamps_(static_cast<uint64_t*>(memory_.data()) + sets * kWays * kPageWords) {}

void PageCache::Store(uint64_t key, const Page& page) {
  constexpr uint64_t kWrites = (uint64_t{1} << kKeyShift) - 1;
  constexpr uint64_t kBusy = uint64_t{1} << 63;
  // The slots of a set take turns, so the oldest is the first that lags behind.
  const size_t first = FirstSlotOf(key);
  size_t slot = first;
  for (size_t other = first + kWays - 1; other > first; --other) {
    if (((Load(stamps_[other]) ^ Load(stamps_[first])) & kWrites) != 0) slot = other;
  }

  const std::atomic_ref stamp(stamps_[slot]);
  uint64_t old = stamp.load(std::memory_order_relaxed);
  const uint64_t writes = (old + 1) & kWrites;
  if ((old & kBusy) != 0 || !stamp.compare_exchange_strong(old, kBusy | writes)) return;
  for (size_t word = 0; word < kPageWords; ++word) {
    std::atomic_ref(pages_[slot][word]).store(page[word], std::memory_order_release);
  }
  stamp.store(key << kKeyShift | writes, std::memory_order_release);
}

}  // namespace crownhead::tablebase
