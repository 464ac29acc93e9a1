#pragma once

#include <cstdint>
#include <optional>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "search/clock.h"
#include "search/request.h"
#include "tools/hub/message.h"

namespace crownhead::hub {

inline constexpr double kMostSeconds = 1e8;

// What the `level` lines before one `go` add up to.
class Level {
 public:
  // Changes nothing if it fails.
  absl::Status Add(const Message& line);

  // `overhead` is what each move loses from the clock on its way to the other end.
  absl::StatusOr<Limits> ToLimits(Seconds overhead) const;

 private:
  std::optional<int64_t> depth_, nodes_, moves_;
  std::optional<double> move_time_, time_, increment_;
  bool is_infinite_ = false;
};

}  // namespace crownhead::hub
