// Finds where a game was lost.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/prospects.h"
#include "api/records/filed_game.h"
#include "api/review/opening.h"
#include "engine/views.h"

namespace crownhead::review {

enum class Grade : uint8_t { kUngraded, kSound, kInaccuracy, kMistake, kBlunder };

inline constexpr std::array<std::string_view, 5> kGradeNames = {"forced", "sound", "inaccuracy",
                                                                "mistake", "blunder"};
inline constexpr std::array<std::string_view, 5> kGradeMarks = {"", "", "?!", "?", "??"};

constexpr std::string_view Name(Grade grade) { return kGradeNames[static_cast<int>(grade)]; }
constexpr std::string_view Mark(Grade grade) { return kGradeMarks[static_cast<int>(grade)]; }

// What a position is worth.
struct Appraisal {
  Prospects prospects;
  // If they are certain, why. The end of the game counts as a table.
  std::optional<Source> proof;
};

struct ReviewedMove {
  MoveView move;
  int round = 0;
  bool opens_round = false;
  std::string position;  // Before the move.
  Appraisal before;
  Appraisal after;
  // What the move cost its side's prospects.
  double loss = 0;
  Grade grade = Grade::kUngraded;
  // The best play instead, if the move is an inaccuracy or worse.
  std::optional<AnalysisLine> better;
  // Whether it was drawn by lot, and so is not graded.
  bool is_balloted = false;

  bool is_error() const { return grade >= Grade::kInaccuracy; }
  // What shows that it changed the result, if anything does.
  std::optional<Source> proof() const;
};

struct PlayerSummary {
  // From 0 to 100. Nothing, if the player had no choice to make.
  std::optional<double> accuracy;
  std::array<int, kGradeNames.size()> moves{};  // By Grade.

  int count(Grade grade) const { return moves[static_cast<int>(grade)]; }
};

struct GameReview {
  std::vector<ReviewedMove> moves;  // Of the main line.
  std::vector<PlayerSummary> players;
  // The move that last changed how the game should end.
  std::optional<size_t> turning_point;
  Opening opening;
  // What the last position is worth, if the recorded result contradicts that.
  std::optional<Appraisal> against_result;
};

struct ReviewOptions {
  // For the first search of each move. With none, a million nodes, or fewer with four players.
  Limits limits;
  SearchFeatures features;
  std::stop_token stop;
  std::function<void()> on_move;  // Called as each is done.
  // Whether the first three plies were drawn by lot, even if the game has no tag to say so.
  bool is_balloted = false;
};

// The game must not have failed. `analyst` is its variant's. A stop is a kCancelled error.
absl::StatusOr<GameReview> Review(const FiledGame& game, Analyst& analyst,
                                  const ReviewOptions& options);

}  // namespace crownhead::review
