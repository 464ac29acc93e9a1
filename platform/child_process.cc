#include "platform/child_process.h"

#include <cstddef>

#include "engine/base/errors.h"

namespace crownhead {

absl::StatusOr<std::string> ChildProcess::ReadLine(Deadline deadline, const std::stop_token& stop) {
  constexpr size_t kLongestLine = 1 << 20;
  size_t end = 0;
  while ((end = unread_.find('\n')) == std::string::npos) {
    if (stop.stop_requested()) return absl::CancelledError("was interrupted");
    if (std::chrono::steady_clock::now() > deadline)
      return absl::AbortedError("did not answer in time");
    if (unread_.size() > kLongestLine) return absl::AbortedError("wrote a line without end");
    ASSIGN_OR_RETURN(const std::string more, ReadSome());
    unread_ += more;
  }
  std::string line = unread_.substr(0, end > 0 && unread_[end - 1] == '\r' ? end - 1 : end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace crownhead
