#pragma once

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>

namespace crownhead::web {

// Lets only so many requests at once do some costly thing.
class Gate {
 public:
  // A place, which is free again when the last copy goes.
  using Pass = std::shared_ptr<Gate>;

  explicit Gate(int places) : free_(places) {}

  // Null if no place came free in time.
  Pass Enter(std::chrono::milliseconds longest_wait) {
    std::unique_lock lock(mutex_);
    if (!freed_.wait_for(lock, longest_wait, [this] { return free_ > 0; })) return nullptr;
    --free_;
    return {this, [](Gate* gate) { gate->Leave(); }};
  }

 private:
  void Leave() {
    const std::lock_guard lock(mutex_);
    ++free_;
    freed_.notify_one();
  }

  std::mutex mutex_;
  std::condition_variable freed_;
  int free_;
};

}  // namespace crownhead::web
