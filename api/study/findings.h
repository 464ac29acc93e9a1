// What can be proved of a position and of its moves.

#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/study/effort.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "search/score.h"

namespace crownhead::study {

// "loss", "draw" or "win".
std::string_view Name(Outcome outcome);

constexpr Outcome Opposite(Outcome outcome) {
  return outcome == Outcome::kDraw  ? outcome
         : outcome == Outcome::kWin ? Outcome::kLoss
                                    : Outcome::kWin;
}

// What a line is proved to come to, or else what its score suggests.
Outcome LikelyOutcome(const VariantInfo& info, const AnalysisLine& line);

// The goal of `player` getting at least a draw or a win, and one that leaves them less.
proof::Goal GoalOfReaching(Player player, Outcome outcome);
proof::Goal GoalOfDenying(const GameState& game, Player player, Outcome outcome);

// The outcomes that are still possible, for the player to move.
struct Bounds {
  Outcome least = Outcome::kLoss;
  Outcome most = Outcome::kWin;

  bool allows(Outcome outcome) const { return least <= outcome && outcome <= most; }
  std::optional<Outcome> outcome() const {
    return least == most ? std::optional(least) : std::nullopt;
  }
};

struct MoveFindings {
  MoveView move;
  Bounds bounds;  // For the player who makes it.
  Outcome likely = Outcome::kDraw;
};

struct Findings {
  Bounds bounds;
  Outcome likely = Outcome::kDraw;
  Source source = Source::kSearch;
  // Every legal move, the best first as far as the search can tell.
  std::vector<MoveFindings> moves;

  // Both are empty until the outcome is proved: the moves that are proved to keep it, and those
  // that are neither proved to nor proved not to.
  std::vector<MoveView> Keys() const;
  std::vector<MoveView> Undecided() const;
};

// Seeks the outcome, with up to all of `effort`. What is `expected` is tried first, and never
// believed.
absl::StatusOr<Findings> FindOutcome(Effort& effort, const VariantInfo& info, const GameState& game,
                                     std::optional<Outcome> expected = std::nullopt);

// Then seeks the other moves that keep it. Up to `refuting_part` of the effort goes on proving that
// the rest do not.
absl::Status FindKeys(Effort& effort, const VariantInfo& info, const GameState& game,
                      double refuting_part, Findings& findings);

}  // namespace crownhead::study
