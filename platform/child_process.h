#pragma once

#include <chrono>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace crownhead {

// A shell command whose standard input and output are lines from and to this process. It is killed,
// with all that it started, when this goes.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  static absl::StatusOr<std::unique_ptr<ChildProcess>> Start(const std::string& command);
  virtual ~ChildProcess() = default;

  // Errors complete "the engine ...", as in "has exited".
  virtual absl::Status WriteLine(std::string_view line) = 0;
  absl::StatusOr<std::string> ReadLine(Deadline deadline, const std::stop_token& stop);

 protected:
  // What it has written, or nothing if it writes none in a moment.
  virtual absl::StatusOr<std::string> ReadSome() = 0;

 private:
  std::string unread_;
};

}  // namespace crownhead
