// The format of an endgame table, which docs/endgame-tables.md describes.

#ifndef SEARCH_TABLEBASE_TABLE_FILE_H_
#define SEARCH_TABLEBASE_TABLE_FILE_H_

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "search/tablebase/block_codec.h"
#include "search/tablebase/material.h"
#include "search/tablebase/slice_index.h"
#include "search/tablebase/value.h"

namespace crownhead::tablebase {

// Which table a file is, or should be.
struct TableId {
  std::string_view game;
  Material slice;
  Detail detail = Detail::kOutcome;

  // "checkers-2m1k-3k.wdl", or ".dtm" with distances.
  std::string FileName() const;
};

// With Black to move, and with White to move if that is stored.
using SideTallies = std::array<Tally, 2>;

// The bytes of a table file. `values` has one for each entry of the slice.
std::string FormatTable(const TableId& id, std::span<const Value> values, SideTallies tallies,
                        int threads);

// A table whose header has been checked. It holds no descriptor, so any number can be open.
class TableFile {
 public:
  // The table `id` in `folder`.
  static absl::StatusOr<TableFile> Open(const TableId& id, const std::filesystem::path& folder);
  // The same from memory, which must outlive it.
  static absl::StatusOr<TableFile> InMemory(const TableId& id, std::string_view bytes);

  const TableId& id() const { return id_; }
  const SliceIndex& index() const { return index_; }
  const SideTallies& tallies() const { return tallies_; }
  uint64_t bytes() const { return bytes_; }
  uint64_t blocks() const;
  bool is_in_memory() const { return !memory_.empty(); }

  absl::Status ReadBlock(uint64_t block, Page& page) const;
  // Checks the checksum of every block.
  absl::Status CheckBlocks() const;

 private:
  class Reader;

  TableFile(const TableId& id, std::filesystem::path path, std::string_view memory)
      : id_(id), index_(id.slice), path_(std::move(path)), memory_(memory) {}

  absl::Status ReadHeader();
  absl::StatusOr<std::string_view> ReadPacked(Reader& reader, uint64_t block) const;
  absl::Status Fault(std::string_view what) const;

  TableId id_;
  SliceIndex index_;
  std::filesystem::path path_;
  std::string_view memory_;
  SideTallies tallies_;
  uint64_t bytes_ = 0;
  uint32_t checksum_ = 0;
};

}  // namespace crownhead::tablebase

#endif  // SEARCH_TABLEBASE_TABLE_FILE_H_
