#ifndef TOOLS_TRAIN_CHECKERS_TRAINEE_H_
#define TOOLS_TRAIN_CHECKERS_TRAINEE_H_

#include <filesystem>
#include <memory>

#include "absl/status/statusor.h"
#include "tools/train/trainee.h"

namespace crownhead::train {

// For `checkers` or `flying`. The tables in `table_folder`, or else the built-in ones, correct the
// scores. An untrained network is no use to play with, so the hand-written evaluation stands in.
absl::StatusOr<std::unique_ptr<Trainee>> NewCheckersTrainee(
    const Origin& origin, const std::filesystem::path& table_folder);

}  // namespace crownhead::train

#endif  // TOOLS_TRAIN_CHECKERS_TRAINEE_H_
