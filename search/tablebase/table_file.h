// The file of one endgame table of an 8x8 game.

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "search/tablebase/block_file.h"
#include "search/tablebase/material.h"
#include "search/tablebase/slice_index.h"
#include "search/tablebase/value.h"

namespace crownhead::tablebase {

// Which table a file is, or should be.
struct TableId {
  std::string_view game;
  Material slice;
  Detail detail = Detail::kOutcome;
  Part part;

  // "checkers-2m1k-3k.wdl", or ".dtm" with distances, or "checkers-2m2k-4k-part3.wdl".
  std::string FileName() const;
  // The one that it is written in. Format 2 is probed in place. Format 1 is smaller, and serves
  // where a table is seldom probed, or can be kept unpacked.
  int format() const { return detail == Detail::kOutcome && slice.pieces() > 4 ? 2 : 1; }
};

// The bytes of a table file. `values` has one for each entry of the slice.
std::string FormatTable(const TableId& id, std::span<const Value> values, SideTallies tallies,
                        int threads);

class TableFile : public BlockFile {
 public:
  // The table `id` in `store`, which is not null.
  static absl::StatusOr<TableFile> Open(const TableId& id, const TableStore& store);
  // The same from memory, which must outlive it.
  static absl::StatusOr<TableFile> InMemory(const TableId& id, std::string_view bytes);

  const TableId& id() const { return id_; }
  const SliceIndex& index() const { return index_; }

 private:
  TableFile(const TableId& id, BlockFile file)
      : BlockFile(std::move(file)), id_(id), index_(id.slice, id.part) {}

  TableId id_;
  SliceIndex index_;
};

}  // namespace crownhead::tablebase
