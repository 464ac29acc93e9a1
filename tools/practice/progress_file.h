#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/study/progress.h"
#include "api/study/puzzle.h"

namespace crownhead::practice {

// Keeps the progress between runs. A file that cannot be read is never replaced.
class ProgressFile {
 public:
  // With no path, it lasts only as long as this does.
  explicit ProgressFile(std::optional<std::filesystem::path> path) : path_(std::move(path)) {}

  absl::Status Read();
  // Adds to what the file has now, which another run may have changed. See Progress::Record.
  absl::StatusOr<std::optional<study::Day>> Record(const study::Puzzle& puzzle, bool is_missed,
                                                   study::Day today);

  const study::Progress& progress() const { return progress_; }

 private:
  std::optional<std::filesystem::path> path_;
  study::Progress progress_;
};

}  // namespace crownhead::practice
