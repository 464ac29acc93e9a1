// Making and checking the tables of Super Checkers.

#pragma once

#include <functional>
#include <span>

#include "absl/status/status.h"
#include "engine/base/cpu.h"
#include "search/super_tables/library.h"
#include "search/super_tables/slice.h"

namespace crownhead::super_tables {

struct BuildOptions {
  int threads = 1;
  CpuLevel cpu = BestCpuLevel();
  // Tables to take as inputs, beside those in the store.
  std::span<const EmbeddedFile> embedded;
  // Told of each slice once it is written, by one thread at a time.
  std::function<void(Slice)> progress;
};

// Writes the tables of `slices`, which are in the order of their stages. Their other inputs must
// be there already.
absl::Status Build(TableGame game, std::span<const Slice> slices,
                   const tablebase::TableStore& store, const BuildOptions& options = {});

// Checks that each of its values in `library` follows from its successors'.
absl::Status VerifySlice(TableGame game, Slice slice, Library& library);

}  // namespace crownhead::super_tables
