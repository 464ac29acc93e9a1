#pragma once

#include <memory>
#include <stop_token>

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
  class Watcher;

  std::stop_source source_;
  std::unique_ptr<Watcher> watcher_;
};

}  // namespace crownhead
