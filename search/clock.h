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
  int moves_to_expect = 24;  // However far the game has got.

  // More for a move that is unsettled, and less for one that is settled.
  Limits Allot() const {
    // A depth takes about as long as all those before it.
    constexpr double kUsualShare = 0.8;
    constexpr double kSoftShare = 2;
    constexpr double kHardShare = 4;
    const auto hard = AtMost(Share() * kHardShare);
    return {.time = hard,
            .soft_time = std::min(hard, AtMost(Share() * kSoftShare)),
            .usual_time = std::min(hard, AtMost(Share() * kUsualShare))};
  }

  // The same for any move.
  Limits SplitEvenly() const { return {.time = AtMost(Share())}; }

 private:
  Seconds Share() const {
    // For the time that later moves lose on their way.
    constexpr Seconds kOverhead{0.005};
    const int horizon = std::clamp(moves.value_or(moves_to_expect), 1, moves_to_expect);
    return std::max(left + (increment - kOverhead) * (horizon - 1), left / moves_to_expect) /
           horizon;
  }

  std::chrono::nanoseconds AtMost(Seconds wanted) const {
    constexpr double kMostOfClock = 0.6;
    return WithinHardLimit(std::max(std::min(wanted, left * kMostOfClock), Seconds::zero()));
  }
};

}  // namespace crownhead
