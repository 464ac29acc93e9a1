// Compresses a table in blocks, so that a probe need unpack only one.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "search/tablebase/value.h"

namespace crownhead::tablebase {

// A block, unpacked: 2 bits for each outcome or 8 for each distance, from the low end of each word.
inline constexpr size_t kPageWords = 1024;
using Page = std::array<uint64_t, kPageWords>;

constexpr int BitsOf(Detail detail) { return detail == Detail::kOutcome ? 2 : 8; }
constexpr uint64_t BlockEntries(Detail detail) { return kPageWords * 64 / BitsOf(detail); }

// No block is packed into more bytes than this.
inline constexpr size_t kMostBlockBytes = 2 * BlockEntries(Detail::kOutcome);

// One for each thread.
class BlockPacker {
 public:
  BlockPacker();

  // What is kLeftOut comes back as whatever value packed best.
  std::string Pack(std::span<const Value> values, Detail detail);

 private:
  std::shared_ptr<void> context_;
  std::string raw_;
};

// False if `packed` is not a block.
bool Unpack(std::string_view packed, Detail detail, Page& page);

}  // namespace crownhead::tablebase
