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

// Which table a file is, or should be, in any game.
struct Label {
  std::string file_name;
  std::string_view game;
  std::array<uint8_t, 4> pieces{};
  Detail detail = Detail::kOutcome;
  int part = 0;
  int format = 1;  // To write it in.
  uint64_t entries = 0;
};

// With Black to move, and with White to move if that is stored.
using SideTallies = std::array<Tally, 2>;

// The bytes of a table file. `values` has one for each entry.
std::string FormatBlocks(const Label& label, std::span<const Value> values, SideTallies tallies,
                         int threads);

// A table whose header has been checked. It holds no descriptor, so any number can be open.
class BlockFile {
 public:
  // `store` is not null.
  static absl::StatusOr<BlockFile> Open(Label label, const TableStore& store);
  // The same from memory, which must outlive it.
  static absl::StatusOr<BlockFile> InMemory(Label label, std::string_view bytes);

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
  BlockFile(Label label, std::shared_ptr<Store> store, std::string_view memory)
      : label_(std::move(label)), store_(std::move(store)), memory_(memory) {}

  absl::StatusOr<std::unique_ptr<Store::Reader>> NewReader() const;
  absl::Status ReadHeader();
  absl::StatusOr<std::string_view> ReadAll(Store::Reader& reader, uint64_t offset,
                                           size_t size) const;
  absl::Status Fault(std::string_view what) const;

  Label label_;
  std::shared_ptr<Store> store_;
  std::string_view memory_;
  SideTallies tallies_;
  uint64_t bytes_ = 0;
  uint32_t checksum_ = 0;
  int format_ = 0;
};

}  // namespace crownhead::tablebase
