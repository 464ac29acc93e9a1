#include "search/tablebase/table_file.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"

namespace crownhead::tablebase {
namespace {

Label LabelOf(const TableId& id) {
  Label label = {.file_name = id.FileName(),
                 .game = id.game,
                 .detail = id.detail,
                 .part = id.part.number,
                 .format = id.format(),
                 .entries = SliceIndex(id.slice, id.part).entries()};
  const auto [black, white] = id.slice;
  std::ranges::copy(std::array{black.men, black.kings, white.men, white.kings},
                    label.pieces.begin());
  return label;
}

}  // namespace

std::string TableId::FileName() const {
  return absl::StrCat(game, "-", Name(slice, part), detail == Detail::kOutcome ? ".wdl" : ".dtm");
}

std::string FormatTable(const TableId& id, std::span<const Value> values, SideTallies tallies,
                        int threads) {
  return FormatBlocks(LabelOf(id), values, tallies, threads);
}

absl::StatusOr<TableFile> TableFile::Open(const TableId& id, const TableStore& store) {
  ASSIGN_OR_RETURN(BlockFile file, BlockFile::Open(LabelOf(id), store));
  return TableFile(id, std::move(file));
}

absl::StatusOr<TableFile> TableFile::InMemory(const TableId& id, std::string_view bytes) {
  ASSIGN_OR_RETURN(BlockFile file, BlockFile::InMemory(LabelOf(id), bytes));
  return TableFile(id, std::move(file));
}

}  // namespace crownhead::tablebase
