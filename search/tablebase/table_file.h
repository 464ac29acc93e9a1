// The format of an endgame table, which docs/endgame-tables.md describes.

#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/base/store.h"
#include "search/tablebase/block_codec.h"
#include "search/tablebase/dictionary.h"
#include "search/tablebase/material.h"
#include "search/tablebase/slice_index.h"
#include "search/tablebase/value.h"

namespace crownhead::tablebase {

// NOLINTBEGIN(google-explicit-constructor)
// Where tables are kept, or null.
struct TableStore : std::shared_ptr<Store> {
  TableStore() = default;
  TableStore(std::shared_ptr<Store> store) : shared_ptr(std::move(store)) {}

  // Released programs name a folder instead. Only they are linked with compat/, which opens it.
  template <class Name>
    requires std::constructible_from<std::string, Name>
  TableStore(const Name& folder) : TableStore(Released(std::string(folder))) {}
  static std::shared_ptr<Store> Released(const std::string& folder);
};
// NOLINTEND(google-explicit-constructor)

// Which table a file is, or should be.
struct TableId {
  std::string_view game;
  Material slice;
  Detail detail = Detail::kOutcome;

  // "checkers-2m1k-3k.wdl", or ".dtm" with distances.
  std::string FileName() const;
  // The one that it is written in. Format 2 is probed in place. Format 1 is smaller, and serves
  // where a table is seldom probed, or can be kept unpacked.
  int format() const { return detail == Detail::kOutcome && slice.pieces() > 4 ? 2 : 1; }
};

// With Black to move, and with White to move if that is stored.
using SideTallies = std::array<Tally, 2>;

// The bytes of a table file. `values` has one for each entry of the slice.
std::string FormatTable(const TableId& id, std::span<const Value> values, SideTallies tallies,
                        int threads);

// A table whose header has been checked. It holds no descriptor, so any number can be open.
class TableFile {
 public:
  // The table `id` in `store`, which is not null.
  static absl::StatusOr<TableFile> Open(const TableId& id, const TableStore& store);
  // The same from memory, which must outlive it.
  static absl::StatusOr<TableFile> InMemory(const TableId& id, std::string_view bytes);

  const TableId& id() const { return id_; }
  const SliceIndex& index() const { return index_; }
  const SideTallies& tallies() const { return tallies_; }
  uint64_t bytes() const { return bytes_; }
  int format() const { return format_; }
  uint64_t blocks() const;
  bool is_in_memory() const { return store_ == nullptr; }

  absl::Status ReadBlock(uint64_t block, Page& page) const;
  // Gives `use` each of these blocks as it is stored. It returns false if that is no block.
  absl::Status ReadPacked(uint64_t first, uint64_t end,
                          absl::FunctionRef<bool(uint64_t, std::string_view)> use) const;
  // Of format 2.
  absl::StatusOr<Dictionary> ReadDictionary() const;
  // Checks the checksum of every block.
  absl::Status CheckBlocks() const;

 private:
  TableFile(const TableId& id, std::shared_ptr<Store> store, std::string_view memory)
      : id_(id), index_(id.slice), store_(std::move(store)), memory_(memory) {}

  absl::StatusOr<std::unique_ptr<Store::Reader>> NewReader() const;
  absl::Status ReadHeader();
  absl::StatusOr<std::string_view> ReadAll(Store::Reader& reader, uint64_t offset,
                                           size_t size) const;
  absl::Status Fault(std::string_view what) const;

  TableId id_;
  SliceIndex index_;
  std::shared_ptr<Store> store_;
  std::string_view memory_;
  SideTallies tallies_;
  uint64_t bytes_ = 0;
  uint32_t checksum_ = 0;
  int format_ = 0;
};

}  // namespace crownhead::tablebase
