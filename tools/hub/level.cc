#include "tools/hub/level.h"

#include <algorithm>
#include <chrono>
#include <limits>

#include "engine/base/errors.h"

namespace crownhead::hub {

absl::Status Level::Add(const Message& line) {
  constexpr int kMostInt = std::numeric_limits<int>::max();
  ASSIGN_OR_RETURN(const auto depth, line.Integer("depth", 1, kMostInt));
  ASSIGN_OR_RETURN(const auto nodes, line.Integer("nodes", 1, std::numeric_limits<int64_t>::max()));
  ASSIGN_OR_RETURN(const auto moves, line.Integer("moves", 0, kMostInt));
  ASSIGN_OR_RETURN(const auto move_time, line.Number("move-time", 0, kMostSeconds));
  // The increment is added before the move, so a client may have taken it off a clock that is
  // lower.
  ASSIGN_OR_RETURN(const auto time, line.Number("time", -kMostSeconds, kMostSeconds));
  ASSIGN_OR_RETURN(const auto increment, line.Number("inc", 0, kMostSeconds));
  if (line.Find("infinite").has_value()) {
    is_infinite_ = true;
    move_time_ = time_ = std::nullopt;
  } else if (!depth && !nodes && !moves && !move_time && !time && !increment) {
    return BadInput("level needs depth, nodes, move-time, time or infinite");
  }
  if (depth) depth_ = depth;
  if (nodes) nodes_ = nodes;
  if (moves) moves_ = moves;
  if (move_time) move_time_ = move_time;
  if (time) time_ = time;
  if (increment) increment_ = increment;
  return absl::OkStatus();
}

absl::StatusOr<Limits> Level::ToLimits(Seconds overhead) const {
  if (!time_ && !is_infinite_ && !depth_ && !nodes_ && !move_time_) {
    if (moves_ || increment_) return BadInput("the level has moves or inc, but no time");
    return Limits{.time = WithinHardLimit(std::chrono::seconds(1))};
  }
  Limits limits;
  if (time_.has_value()) {
    const Seconds gain = Seconds(increment_.value_or(0)) - overhead;
    Clock clock = {Seconds(*time_) + gain, gain};
    if (moves_ > 0) clock.moves = static_cast<int>(*moves_);
    limits = clock.Allot();
  }
  if (move_time_.has_value()) {
    limits.time = std::min(WithinHardLimit(Seconds(*move_time_)),
                           limits.time.value_or(std::chrono::nanoseconds::max()));
  }
  if (depth_.has_value()) limits.depth = static_cast<int>(*depth_);
  limits.nodes = nodes_;
  return limits;
}

}  // namespace crownhead::hub
