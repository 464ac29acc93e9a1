#pragma once

#include <cstdint>
#include <string_view>

#include "absl/time/time.h"
#include "tools/terminal/console.h"

namespace crownhead::terminal {

// Progress on standard error. A terminal gets a bar that is redrawn, and erased at the end. A log
// gets a line now and then.
class ProgressBar {
 public:
  ProgressBar(const Console& console, int64_t total);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void Show(int64_t done, std::string_view note);
  void Resize(int64_t total);
  // Clears the line for other output, until the next Show.
  void Erase();

 private:
  const Console& console_;
  int64_t total_;
  absl::Time start_;
  absl::Time next_showing_;
};

}  // namespace crownhead::terminal
