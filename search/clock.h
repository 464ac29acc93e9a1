// How long to think, given a clock.

#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "search/request.h"

namespace crownhead {

using Seconds = std::chrono::duration<double>;

// What a search may take of `allowed`, leaving time to wind up and to send the move.
inline std::chrono::nanoseconds WithinHardLimit(Seconds allowed) {
  constexpr double kReserveShare = 0.05;
  constexpr Seconds kLeastReserve{0.003};
  constexpr Seconds kMostReserve{0.05};
  const Seconds reserve = std::clamp(allowed * kReserveShare, kLeastReserve, kMostReserve);
  return std::chrono::duration_cast<std::chrono::nanoseconds>(
      std::max(allowed - reserve, allowed / 4));
}

// A player's clock as their move begins.
struct Clock {
  Seconds left{};
  Seconds increment{};       // For each later move.
  std::optional<int> moves;  // Until the clock is refilled, if it will be.

  Limits Allot() const {
    constexpr int kMovesToExpect = 24;
    // For the time that later moves lose on their way.
    constexpr Seconds kOverhead{0.005};
    // A depth takes about as long as all those before it.
    constexpr double kSoftShare = 0.65;
    constexpr double kHardShare = 3;
    constexpr double kMostOfClock = 0.7;

    const int horizon = std::clamp(moves.value_or(kMovesToExpect), 1, kMovesToExpect);
    const Seconds share =
        std::max(left + (increment - kOverhead) * (horizon - 1), left / kMovesToExpect) / horizon;
    const auto hard = WithinHardLimit(
        std::max(std::min(share * kHardShare, left * kMostOfClock), Seconds::zero()));
    return {.time = hard,
            .soft_time = std::min(
                hard, std::chrono::duration_cast<std::chrono::nanoseconds>(share * kSoftShare))};
  }
};

}  // namespace crownhead
