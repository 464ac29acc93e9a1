#include "search/transposition_table.h"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <span>
#include <utility>

namespace crownhead {

std::optional<TranspositionTable> TranspositionTable::Create(size_t megabytes) {
  assert(megabytes > 0);
  if (megabytes > std::numeric_limits<size_t>::max() >> 21) return std::nullopt;
  std::optional<ZeroedMemory> memory = ZeroedMemory::Allocate(megabytes << 20);
  if (!memory.has_value()) return std::nullopt;
  return TranspositionTable(*std::move(memory));
}

TranspositionTable::TranspositionTable(ZeroedMemory memory)
    : memory_(std::move(memory)), bucket_count_(memory_.size() / sizeof(Bucket)) {}

double TranspositionTable::Fullness() const {
  constexpr size_t kSample = 1024;
  int filled = 0;
  int slots = 0;
  for (Bucket& bucket :
       std::span(static_cast<Bucket*>(memory_.data()), std::min(kSample, bucket_count_))) {
    for (Slot& slot : bucket.slots) {
      const auto entry = std::bit_cast<TranspositionEntry>(Load(slot.data));
      filled += entry.bound != Bound::kNone && Worth(entry) != std::numeric_limits<int>::min();
      ++slots;
    }
  }
  return static_cast<double>(filled) / slots;
}

void TranspositionTable::Clear() {
  // Entries keep only 16 bits of the clock, so old ones must go before they look new again.
  if (clock_ > std::numeric_limits<int16_t>::max()) {
    std::memset(memory_.data(), 0, memory_.size());
    clock_ = 0;
  }
  cleared_at_ = ++clock_;
  salt_ += kSaltStep;
}

}  // namespace crownhead
