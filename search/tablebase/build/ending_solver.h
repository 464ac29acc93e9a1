// Solving one ending at the board. Men never go back, so it can reach only a part of its slices.

#pragma once

#include <memory>
#include <mutex>
#include <string_view>

#include "engine/checkers/position.h"
#include "search/clock.h"
#include "search/tablebase/build/slice_work.h"
#include "search/tablebase/build/table_game.h"
#include "search/tablebase/library.h"
#include "search/tablebase/solved_ending.h"

namespace crownhead::tablebase {

// Solves one ending at a time, and keeps the last. Any number of threads may share it.
class EndingSolver {
 public:
  // Returns whether `library`, which no other thread may be reading, now knows `position`. It does
  // not try if that is expected to take one core longer than `allowed`, or if it is busy.
  bool Solve(const TableGame& game, const checkers::Position& position, Seconds allowed,
             WorkOptions options, Library& library);

 private:
  std::mutex mutex_;
  std::string_view game_;
  std::shared_ptr<const SolvedEnding> last_;
};

}  // namespace crownhead::tablebase
