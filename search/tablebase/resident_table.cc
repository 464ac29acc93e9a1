#include "search/tablebase/resident_table.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "engine/base/bytes.h"
#include "engine/base/errors.h"

namespace crownhead::tablebase {

uint8_t* Arena::Take(size_t bytes) {
  constexpr size_t kChunkBytes = 8 << 20;
  const std::lock_guard lock(mutex_);
  if (bytes > rest_.size()) {
    const size_t size = std::min(kChunkBytes, room_);
    std::optional<ZeroedMemory> chunk = bytes > size ? std::nullopt : ZeroedMemory::Allocate(size);
    if (!chunk.has_value()) return nullptr;
    room_ -= size;
    rest_ = {static_cast<uint8_t*>(chunks_.emplace_back(*std::move(chunk)).data()), size};
  }
  return std::exchange(rest_, rest_.subspan(bytes)).data();
}

absl::StatusOr<Value> ResidentTable::Load(uint64_t entry) {
  const std::lock_guard lock(mutex_);
  const uint64_t count = is_out_of_room_ ? 1 : kBlocksAtOnce;
  const uint64_t first = entry / kBlockEntries / count * count;
  return LoadBlocks(first, std::min(first + count, file_.blocks()), entry);
}

absl::Status ResidentTable::LoadAll() {
  const std::lock_guard lock(mutex_);
  return LoadBlocks(0, file_.blocks(), 0).status();
}

// Returns the value of `entry`, which is in one of them.
absl::StatusOr<Value> ResidentTable::LoadBlocks(uint64_t first, uint64_t end, uint64_t entry) {
  if (dictionary_ == nullptr) {
    ASSIGN_OR_RETURN(const Dictionary dictionary, file_.ReadDictionary());
    dictionary_ = std::make_unique<Dictionary>(dictionary);
    own_slots_ = std::vector<Slot>(file_.blocks());
    slots_.store(own_slots_.data(), std::memory_order_release);
  }
  Value value = kDrawn;
  std::string indexed;
  RETURN_IF_ERROR(file_.ReadPacked(first, end, [&](uint64_t block, std::string_view codes) {
    const uint64_t entries = file_.index().entries() - block * kBlockEntries;
    Starts starts{};
    size_t size = 0;
    for (size_t span = 0; span < starts.size() && span * kSpanEntries < entries; ++span) {
      starts[span] = static_cast<uint16_t>(sizeof(Starts) + size);
      const std::optional<size_t> more = dictionary_->SpanSize(codes.substr(size));
      if (!more.has_value() || *more > kSpanEntries) return false;
      size += *more;
    }
    indexed.assign(BytesOf(starts)).append(codes.substr(0, size)).append(Dictionary::kOverread, 0);
    if (block == entry / kBlockEntries)
      value = FindIn(reinterpret_cast<const uint8_t*>(indexed.data()), entry % kBlockEntries);
    if (own_slots_[block].load(std::memory_order_relaxed) != nullptr) return true;
    uint8_t* const home = arena_.Take(indexed.size());
    is_out_of_room_ = home == nullptr;
    if (home != nullptr) std::ranges::copy(indexed, home);
    own_slots_[block].store(home, std::memory_order_release);
    return true;
  }));
  return value;
}

}  // namespace crownhead::tablebase
