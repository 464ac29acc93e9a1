#include "tools/terminal/progress_bar.h"

#include <algorithm>
#include <ostream>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"

namespace crownhead::terminal {
namespace {

constexpr int64_t kBarWidth = 16;
constexpr absl::Duration kRedrawEvery = absl::Milliseconds(100);
constexpr absl::Duration kLogEvery = absl::Seconds(15);
constexpr std::string_view kEraseLine = "\r\033[K";

}  // namespace

ProgressBar::ProgressBar(const Console& console, int64_t total)
    : console_(console),
      total_(std::max<int64_t>(total, 1)),
      start_(absl::Now()),
      next_showing_(console.err_is_terminal ? start_ : start_ + kLogEvery) {}

ProgressBar::~ProgressBar() { Erase(); }

void ProgressBar::Resize(int64_t total) { total_ = std::max<int64_t>(total, 1); }

void ProgressBar::Erase() {
  if (console_.err_is_terminal) console_.err << kEraseLine << std::flush;
}

void ProgressBar::Show(int64_t done, std::string_view note) {
  const absl::Time now = absl::Now();
  if (now < next_showing_) return;
  // The empty bar must not hold back the first real one.
  if (done > 0) next_showing_ = now + (console_.err_is_terminal ? kRedrawEvery : kLogEvery);

  std::string bar(kBarWidth * std::min(done, total_) / total_, '#');
  bar.resize(kBarWidth, '.');
  std::string line = absl::StrFormat("[%s] %d/%d  %s", bar, done, total_, note);
  if (done > 0) {
    const absl::Duration left = (now - start_) / done * (total_ - done);
    absl::StrAppend(&line, "  ", absl::FormatDuration(absl::Ceil(left, absl::Seconds(1))), " left");
  }
  if (console_.err_is_terminal) {
    console_.err << kEraseLine << line.substr(0, console_.columns - 1) << std::flush;
  } else {
    console_.err << line << '\n' << std::flush;
  }
}

}  // namespace crownhead::terminal
