#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/variant.h"
#include "engine/player.h"
#include "search/clock.h"

namespace crownhead {

struct TimeControl {
  Seconds start{};
  Seconds increment{};  // After each move.

  // "5m+3s" or "90s". Without units, "5+3" is minutes and seconds, as players write it.
  static absl::StatusOr<TimeControl> Parse(std::string_view text);
  std::string Text() const;

  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

// No clock is set to more than this.
inline constexpr std::chrono::hours kLongestClock{100};

// "4:57", "1:02:03", or under ten seconds "0:08.3".
std::string TimeText(Seconds time);

// Every player's clock. It reads no time itself, but is told what each turn takes.
class GameClock {
 public:
  // With no `left`, the players have the control's whole time.
  GameClock(TimeControl control, const VariantInfo& info, std::vector<Seconds> left = {});

  const TimeControl& control() const { return control_; }
  const std::vector<Seconds>& left() const { return left_; }
  Clock Of(Player player) const {
    return {.left = left_[player],
            .increment = control_.increment,
            .moves_to_expect = info_->moves_to_expect};
  }

  // Returns whether the player has any time left.
  bool Run(Player player, Seconds time);
  // The player has moved.
  void Press(Player player);
  // Sets the clocks as they stood when the turn began, or the turn so many moves before it.
  void TakeBack(size_t moves);
  void Reset() { *this = GameClock(control_, *info_); }

 private:
  TimeControl control_;
  const VariantInfo* info_;
  std::vector<Seconds> left_;
  // As each turn began, since this clock was made.
  std::vector<std::vector<Seconds>> turns_;
};

}  // namespace crownhead
