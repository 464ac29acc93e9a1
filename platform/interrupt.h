#pragma once

#include <atomic>
#include <csignal>
#include <stop_token>
#include <thread>

namespace crownhead {

// While one lives, Ctrl-C requests a stop instead of ending the process. Create it before the
// threads that it is to stop, which inherit its signal mask.
class InterruptWatch {
 public:
  InterruptWatch();
  ~InterruptWatch();

  std::stop_token token() const { return source_.get_token(); }
  bool interrupted() const { return source_.stop_requested(); }

 private:
  std::stop_source source_;
  std::atomic<bool> closing_ = false;
  sigset_t previous_mask_{};
  std::thread watcher_;
};

}  // namespace crownhead
