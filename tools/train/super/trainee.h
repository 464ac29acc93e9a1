#ifndef TOOLS_TRAIN_SUPER_TRAINEE_H_
#define TOOLS_TRAIN_SUPER_TRAINEE_H_

#include <memory>

#include "absl/status/statusor.h"
#include "tools/train/trainee.h"

namespace crownhead::train {

// For `super`, or with 2 sides for `super-partners`.
absl::StatusOr<std::unique_ptr<Trainee>> NewSuperTrainee(const Origin& origin, int sides);

}  // namespace crownhead::train

#endif  // TOOLS_TRAIN_SUPER_TRAINEE_H_
