#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "absl/status/statusor.h"
#include "api/play/auto_level.h"
#include "api/variant.h"

namespace crownhead::play {

// Keeps the automatic levels between runs. A file that cannot be read is never replaced.
class LevelFile {
 public:
  // With no path, they last only as long as this does.
  explicit LevelFile(std::optional<std::filesystem::path> path) : path_(std::move(path)) {}

  // Each returns the game's level, which another run may have moved meanwhile.
  absl::StatusOr<int> Read(const VariantInfo& info);
  absl::StatusOr<int> Move(const VariantInfo& info, int steps);

 private:
  std::optional<std::filesystem::path> path_;
  AutoLevels levels_;
};

}  // namespace crownhead::play
