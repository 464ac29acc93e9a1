#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/base/cpu.h"
#include "search/tablebase/build/job.h"
#include "search/tablebase/build/table_game.h"
#include "search/tablebase/library.h"
#include "tools/tablebase/reporting.h"
#include "tools/terminal/console.h"

namespace crownhead::tablebase {

// What the `tablebase` command does with one game's tables in one folder.
struct TableFolder {
  const TableGame& game;
  std::filesystem::path folder;
  int threads = 1;
  CpuLevel cpu = BestCpuLevel();
  bool json = false;
  const terminal::Console& console;
  // Whether Build replaces sound tables of an older format.
  bool renews = false;

  // Runs the jobs that are not done yet.
  absl::Status Build(std::vector<Job> jobs) const;

  // Checks every table of these slices that is in the folder or built in. Returns whether all are
  // sound and, if they are `required`, there.
  absl::StatusOr<bool> Verify(std::span<const Material> slices, bool required) const;

  // Describes the tables of these slices that a search would use. Returns whether all are sound.
  absl::StatusOr<bool> Describe(std::span<const Material> slices) const;
};

}  // namespace crownhead::tablebase
