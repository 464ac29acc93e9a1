// Turns self-play games of Super Checkers into what the fitter learns from.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "absl/status/status.h"
#include "engine/super_checkers/position.h"
#include "eval/super_checkers/weights_file.h"
#include "search/super_tables/library.h"
#include "tools/train/fitter.h"
#include "tools/train/game_log.h"

namespace crownhead::super_checkers {

// A position to learn from.
struct Example {
  static constexpr uint16_t kNoMove = UINT16_MAX;

  Layout layout;
  // What each side can expect, adding up to 1. All are 0 while a capture is due, since a search
  // judges no such position.
  std::array<float, kPlayers> shares{};
  uint16_t move = kNoMove;  // The place of the search's choice in the generator's list.

  bool has_shares() const { return shares != std::array<float, kPlayers>{}; }
};

struct Examples {
  std::vector<Example> learned;
  std::vector<Example> held_out;
};

// Temporal-difference learning, TD(lambda): a position's shares blend what `teacher` makes of the
// later ones, a horizon away, with the result. That of an unfinished game is the tables', or
// else the teacher's. Fine-tuning takes the searches' scores in place of the teacher's view.
template <class Rules>
absl::Status AddExamples(const train::LoggedGame& game, const Weights& teacher,
                         super_tables::Library& tables, const train::FitOptions& options,
                         std::vector<Example>& examples);

}  // namespace crownhead::super_checkers
