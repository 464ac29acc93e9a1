#include "platform/interrupt.h"

#include <mutex>
#include <utility>

#include "platform/windows/win32.h"

namespace crownhead {

// Windows calls the newest handler first, on a thread of its own, and gives it no argument.
class InterruptWatch::Watcher {
 public:
  explicit Watcher(std::stop_source& source) : outer_(Watch(&source)) {
    SetConsoleCtrlHandler(OnEvent, TRUE);
  }

  ~Watcher() {
    SetConsoleCtrlHandler(OnEvent, FALSE);
    Watch(outer_);
  }

 private:
  static std::stop_source* Watch(std::stop_source* source) {
    const std::lock_guard lock(mutex_);
    return std::exchange(watched_, source);
  }

  static BOOL WINAPI OnEvent(DWORD event) {
    const std::lock_guard lock(mutex_);
    if (watched_ == nullptr || (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)) return FALSE;
    watched_->request_stop();
    return TRUE;
  }

  static inline std::mutex mutex_;
  static inline std::stop_source* watched_ = nullptr;
  std::stop_source* const outer_;
};

InterruptWatch::InterruptWatch() : watcher_(std::make_unique<Watcher>(source_)) {}
InterruptWatch::~InterruptWatch() = default;

}  // namespace crownhead
