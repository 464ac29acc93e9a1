#include "tools/web/running_task.h"

#include <sstream>
#include <stop_token>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "nlohmann/json.hpp"

namespace crownhead::web {

RunningTask::RunningTask(routes::Task task, std::chrono::seconds most_time, Gate::Pass pass)
    : deadline_(std::chrono::steady_clock::now() + most_time),
      pass_(std::move(pass)),
      thread_([this, most_time, task = std::move(task)](const std::stop_token& stop) {
        const absl::Status status = task(stop, [this](const Json& object) { Put(object); });
        if (!status.ok()) {
          Put({{"error", absl::IsCancelled(status)
                             ? absl::StrCat("it took more than ", most_time.count(), " s")
                             : std::string(status.message())},
               {"done", true}});
        }
        const std::lock_guard lock(mutex_);
        has_ended_ = true;
        changed_.notify_one();
      }) {}

std::optional<std::string> RunningTask::Take() {
  constexpr std::chrono::milliseconds kLongestWait{50};
  if (std::chrono::steady_clock::now() > deadline_) thread_.request_stop();
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, kLongestWait, [this] { return has_ended_ || !lines_.empty(); });
  if (has_ended_ && lines_.empty()) return std::nullopt;
  return std::exchange(lines_, "");
}

void RunningTask::Put(const Json& object) {
  std::ostringstream line;
  WriteJson(line, object);
  const std::lock_guard lock(mutex_);
  lines_ += line.str();
  changed_.notify_one();
}

}  // namespace crownhead::web
