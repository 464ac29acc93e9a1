#include "platform/interrupt.h"

#include <pthread.h>

namespace crownhead {

// A handler could not safely request a stop, so the signal is blocked and a thread waits for it.
InterruptWatch::InterruptWatch() {
  sigset_t interrupt;
  sigemptyset(&interrupt);
  sigaddset(&interrupt, SIGINT);
  pthread_sigmask(SIG_BLOCK, &interrupt, &previous_mask_);
  watcher_ = std::thread([this, interrupt] {
    // Some senders signal both the process and its group, so there may be more than one.
    for (int signal = 0; sigwait(&interrupt, &signal) == 0 && !closing_;) source_.request_stop();
  });
}

InterruptWatch::~InterruptWatch() {
  closing_ = true;
  pthread_kill(watcher_.native_handle(), SIGINT);
  watcher_.join();
  pthread_sigmask(SIG_SETMASK, &previous_mask_, nullptr);
}

}  // namespace crownhead
