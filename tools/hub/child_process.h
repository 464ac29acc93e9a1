#ifndef TOOLS_HUB_CHILD_PROCESS_H_
#define TOOLS_HUB_CHILD_PROCESS_H_

#include <sys/types.h>

#include <chrono>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace crownhead::hub {

// A shell command whose standard input and output are lines from and to this process. It is killed,
// with all that it started, when this goes.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  static absl::StatusOr<std::unique_ptr<ChildProcess>> Start(const std::string& command);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Errors complete "the engine ...", as in "has exited".
  absl::Status WriteLine(std::string_view line);
  absl::StatusOr<std::string> ReadLine(Deadline deadline, const std::stop_token& stop);

 private:
  ChildProcess(pid_t pid, int socket) : pid_(pid), socket_(socket) {}

  const pid_t pid_;
  const int socket_;
  std::string unread_;
};

}  // namespace crownhead::hub

#endif  // TOOLS_HUB_CHILD_PROCESS_H_
