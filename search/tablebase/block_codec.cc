#include "search/tablebase/block_codec.h"

#include <bit>
#include <optional>

#include "zstd.h"

namespace crownhead::tablebase {
namespace {

constexpr int kOutcomeLevel = 9;
constexpr int kDistanceLevel = 5;

// Outcomes come in long runs. A run is one byte: its length times 2, plus 1 if the outcome steps on
// by two rather than one (modulo 3) after it. Each kLongRun before that byte adds to the length.
constexpr uint8_t kLongRun = 255;
constexpr int kLongRunLength = 127;

void WriteRuns(std::span<const Value> values, std::string& runs) {
  Value outcome = kDrawn;
  int length = 0;
  for (const Value value : values) {
    if (value != kLeftOut && WithoutDistance(value) != outcome) {
      runs.append(length / kLongRunLength, static_cast<char>(kLongRun));
      runs += static_cast<char>(length % kLongRunLength * 2 +
                                (WithoutDistance(value) + 2 - outcome) % 3);
      outcome = WithoutDistance(value);
      length = 0;
    }
    ++length;
  }
}

// Marks each change of outcome, and then carries it along the page with a running XOR.
bool ReadRuns(std::span<const uint8_t> runs, Page& page) {
  page.fill(0);
  uint64_t outcome = kDrawn;
  uint64_t at = 0;
  for (const uint8_t run : runs) {
    at += run / 2;
    if (run == kLongRun) continue;
    if (at >= BlockEntries(Detail::kOutcome)) return false;
    const uint64_t next = (outcome + 1 + run % 2) % 3;
    page[at / 32] ^= (outcome ^ next) << at % 32 * 2;
    outcome = next;
  }
  uint64_t carry = 0;
  for (uint64_t& word : page) {
    for (int shift = 2; shift < 64; shift *= 2) word ^= word << shift;
    word ^= carry;
    carry = (word >> 62) * 0x5555555555555555;
  }
  return true;
}

void WriteDistances(std::span<const Value> values, std::string& bytes) {
  Value last = kDrawn;
  for (const Value value : values) {
    if (value != kLeftOut) last = value;
    bytes += static_cast<char>(last);
  }
}

std::optional<size_t> Decompress(std::string_view packed, void* into, size_t room) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
  const size_t size = ZSTD_decompressDCtx(context.get(), into, room, packed.data(), packed.size());
  return ZSTD_isError(size) ? std::nullopt : std::optional(size);
}

}  // namespace

BlockPacker::BlockPacker() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {}

std::string BlockPacker::Pack(std::span<const Value> values, Detail detail) {
  raw_.clear();
  (detail == Detail::kOutcome ? WriteRuns : WriteDistances)(values, raw_);
  std::string packed(ZSTD_compressBound(raw_.size()), '\0');
  packed.resize(ZSTD_compressCCtx(static_cast<ZSTD_CCtx*>(context_.get()), packed.data(),
                                  packed.size(), raw_.data(), raw_.size(),
                                  detail == Detail::kOutcome ? kOutcomeLevel : kDistanceLevel));
  return packed;
}

bool Unpack(std::string_view packed, Detail detail, Page& page) {
  static_assert(std::endian::native == std::endian::little);
  if (detail == Detail::kDistance) return Decompress(packed, page.data(), sizeof(page)).has_value();
  std::array<uint8_t, BlockEntries(Detail::kOutcome)> runs;
  const std::optional<size_t> size = Decompress(packed, runs.data(), runs.size());
  return size.has_value() && ReadRuns(std::span(runs).first(*size), page);
}

}  // namespace crownhead::tablebase
