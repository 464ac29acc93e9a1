#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "engine/player.h"

namespace crownhead::proof {

// What one player is to achieve against every defence.
struct Goal {
  Player player = 0;
  bool draw_suffices = false;
};

enum class Status : uint8_t {
  kProved,
  kOpen,  // The limits came first.
  kOutOfMemory,
  kGivenUp,  // More time would not help. That does not prove the opposite.
};

// What came of trying to prove a goal.
template <class Move>
struct Attempt {
  Status status = Status::kGivenUp;
  // If it is proved, and is the turn of the goal's player: a move that keeps it so.
  std::optional<Move> move;
  uint64_t nodes = 0;
  std::chrono::duration<double> time{};

  bool is_proved() const { return status == Status::kProved; }
};

}  // namespace crownhead::proof
