#pragma once

#include <filesystem>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/base/cpu.h"
#include "search/super_tables/library.h"
#include "tools/terminal/console.h"

namespace crownhead::super_tables {

// What the `tablebase` command does with the tables of a Super Checkers game in one folder.
struct TableFolder {
  TableGame game;
  std::filesystem::path folder;
  int pieces = kMostPieces;
  int threads = 1;
  CpuLevel cpu = BestCpuLevel();
  bool json = false;
  const terminal::Console& console;

  // Makes those that are missing or damaged.
  absl::Status Build() const;
  // Both return whether all that are at hand are sound and, if they are `required`, all are there.
  absl::StatusOr<bool> Verify(bool required) const;
  absl::StatusOr<bool> Describe() const;
};

}  // namespace crownhead::super_tables
