#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "api/routes/task.h"
#include "tools/web/gate.h"

namespace crownhead::web {

// A Task on a thread of its own, whose objects wait here as lines of text. It is stopped when this
// goes, or when its time is up.
class RunningTask {
 public:
  // It holds `pass` until the thread has ended.
  RunningTask(routes::Task task, std::chrono::seconds most_time, Gate::Pass pass);
  RunningTask(const RunningTask&) = delete;
  RunningTask& operator=(const RunningTask&) = delete;

  // The lines since the last call, which may be none after a short wait. Nothing after the last.
  std::optional<std::string> Take();

 private:
  void Put(const Json& object);

  const std::chrono::steady_clock::time_point deadline_;
  const Gate::Pass pass_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::string lines_;
  bool has_ended_ = false;
  std::jthread thread_;
};

}  // namespace crownhead::web
