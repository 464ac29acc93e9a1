#include "platform/interrupt.h"

#include <pthread.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace crownhead {

// A handler could not safely request a stop, so the signal is blocked and a thread waits for it.
class InterruptWatch::Watcher {
 public:
  explicit Watcher(std::stop_source& source) {
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    pthread_sigmask(SIG_BLOCK, &interrupt, &previous_mask_);
    thread_ = std::thread([this, interrupt, &source] {
      // Some senders signal both the process and its group, so there may be more than one.
      for (int signal = 0; sigwait(&interrupt, &signal) == 0 && !closing_;) source.request_stop();
    });
  }

  ~Watcher() {
    closing_ = true;
    pthread_kill(thread_.native_handle(), SIGINT);
    thread_.join();
    pthread_sigmask(SIG_SETMASK, &previous_mask_, nullptr);
  }

 private:
  std::atomic<bool> closing_ = false;
  sigset_t previous_mask_{};
  std::thread thread_;
};

InterruptWatch::InterruptWatch() : watcher_(std::make_unique<Watcher>(source_)) {}
InterruptWatch::~InterruptWatch() = default;

}  // namespace crownhead
