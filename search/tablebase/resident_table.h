#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/base/cpu.h"
#include "platform/zeroed_memory.h"
#include "search/tablebase/table_file.h"

namespace crownhead::tablebase {

// Memory that is handed out piece by piece, and given back all at once.
class Arena {
 public:
  explicit Arena(size_t most_bytes) : room_(most_bytes) {}

  // Null once it is full. Any thread may call it.
  uint8_t* Take(size_t bytes);

 private:
  std::mutex mutex_;
  size_t room_;
  std::vector<ZeroedMemory> chunks_;
  std::span<uint8_t> rest_;
};

// The blocks of a format 2 table that have been read so far. They stay packed, and threads probe
// them without locks.
class ResidentTable {
 public:
  // Both must outlive it.
  ResidentTable(const TableFile& file, Arena& arena) : file_(file), arena_(arena) {}

  // Nothing, until that entry has been loaded.
  CROWNHEAD_INLINE std::optional<Value> Find(uint64_t entry) const {
    const Slot* const slots = slots_.load(std::memory_order_acquire);
    if (slots == nullptr) return std::nullopt;
    const uint8_t* const block = slots[entry / kBlockEntries].load(std::memory_order_acquire);
    if (block == nullptr) return std::nullopt;
    return FindIn(block, entry % kBlockEntries);
  }

  // Reads an entry from the file. Its block and their neighbours are kept, if there is room.
  absl::StatusOr<Value> Load(uint64_t entry);
  absl::Status LoadAll();

 private:
  // In memory, a block begins with where each of its spans does.
  using Starts = std::array<uint16_t, BlockEntries(Detail::kOutcome) / kSpanEntries>;
  using Slot = std::atomic<const uint8_t*>;

  static constexpr uint64_t kBlockEntries = BlockEntries(Detail::kOutcome);
  // Opening a file costs as much as reading several blocks.
  static constexpr uint64_t kBlocksAtOnce = 16;

  CROWNHEAD_INLINE Value FindIn(const uint8_t* block, uint32_t entry) const {
    uint16_t start = 0;
    std::memcpy(&start, block + entry / kSpanEntries * sizeof(start), sizeof(start));
    return dictionary_->Find(block + start, entry % kSpanEntries);
  }

  absl::StatusOr<Value> LoadBlocks(uint64_t first, uint64_t end, uint64_t entry);

  const TableFile& file_;
  Arena& arena_;
  std::mutex mutex_;  // For loading.
  // Both are set before `slots_` is.
  std::unique_ptr<Dictionary> dictionary_;
  std::vector<Slot> own_slots_;
  std::atomic<const Slot*> slots_ = nullptr;
  bool is_out_of_room_ = false;
};

}  // namespace crownhead::tablebase
