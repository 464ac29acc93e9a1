#include "api/play/game_clock.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/time/time.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead {
namespace {

std::optional<Seconds> ParseTime(std::string_view text, std::string_view unit) {
  absl::Duration time;
  if (!absl::ParseDuration(absl::StrCat(text, unit), &time) || time < absl::ZeroDuration() ||
      time > absl::FromChrono(kLongestClock))
    return std::nullopt;
  return absl::ToChronoMilliseconds(time);
}

std::string DurationText(Seconds time) {
  return absl::FormatDuration(
      absl::FromChrono(std::chrono::round<std::chrono::milliseconds>(time)));
}

}  // namespace

absl::StatusOr<TimeControl> TimeControl::Parse(std::string_view text) {
  const std::string compact = absl::StrReplaceAll(absl::AsciiStrToLower(NormalizeTyped(text)),
                                                  {{" ", ""}, {"sec", "s"}, {"min", "m"}});
  const std::vector<std::string_view> parts = absl::StrSplit(compact, '+');
  // One bare number could be minutes or seconds.
  const bool is_bare = parts.size() == 2 && std::ranges::none_of(compact, absl::ascii_isalpha);
  const std::optional<Seconds> start = ParseTime(parts[0], is_bare ? "m" : "");
  const std::optional<Seconds> increment =
      parts.size() == 1 ? Seconds() : ParseTime(parts[1], is_bare ? "s" : "");
  if (parts.size() > 2 || !start || !increment || *start == Seconds()) {
    return BadInput("a clock is a time from 1ms to ", kLongestClock.count(),
                    "h, and what each move adds, such as 5m+3s; not ", Quote(text));
  }
  return TimeControl{*start, *increment};
}

std::string TimeControl::Text() const {
  return DurationText(start) + (increment == Seconds() ? "" : "+" + DurationText(increment));
}

std::string TimeText(Seconds time) {
  const auto tenths = static_cast<int64_t>(time.count() * 10);
  const int64_t seconds = tenths / 10;
  if (seconds < 10) return absl::StrFormat("0:%02d.%d", seconds, tenths % 10);
  if (seconds < 3600) return absl::StrFormat("%d:%02d", seconds / 60, seconds % 60);
  return absl::StrFormat("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

GameClock::GameClock(TimeControl control, const VariantInfo& info, std::vector<Seconds> left)
    : control_(control), info_(&info), left_(std::move(left)) {
  left_.resize(info.players, control.start);
  turns_.push_back(left_);
}

bool GameClock::Run(Player player, Seconds time) {
  left_[player] = std::max(left_[player] - time, Seconds());
  return left_[player] > Seconds();
}

void GameClock::Press(Player player) {
  if (left_[player] > Seconds()) left_[player] += control_.increment;
  turns_.push_back(left_);
}

void GameClock::TakeBack(size_t moves) {
  // A game that was resumed after a loss on time has no earlier times to go back to.
  constexpr double kSecondChance = 0.1;
  const bool is_known = moves < turns_.size() && turns_.size() > 1;
  turns_.resize(turns_.size() - std::min(moves, turns_.size() - 1));
  if (!is_known) std::ranges::replace(turns_.back(), Seconds(), control_.start * kSecondChance);
  left_ = turns_.back();
}

}  // namespace crownhead
