// The positions that a person practises on, and where they come from.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/records/filed_game.h"
#include "api/review/review.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "search/request.h"

namespace crownhead::study {

// What the player to move is asked for. kBest takes one good move, and the others a whole line.
enum class Aim : uint8_t { kWin, kDraw, kBest };

inline constexpr int kHardestGrade = 5;

struct Puzzle {
  const Variant* variant = nullptr;
  std::string position;  // As the program writes it.
  Aim aim = Aim::kWin;
  std::string title;   // It may be a file's own words.
  int grade = 0;       // From 1 to kHardestGrade, or 0 if it has none.
  std::string played;  // The mistake that was made here, if it is from a game.
  // Of a puzzle that is shipped: its only key, and the proved line that follows.
  std::vector<std::string> solution;

  // The same for the same position, wherever it came from.
  std::string Id() const;
  absl::StatusOr<std::unique_ptr<GameState>> Start() const;
};

// The program's own, of all games. Each game's easiest come first.
const std::vector<Puzzle>& ShippedPuzzles();

// The puzzle in a problem, where CheckProblem finds it. What a short search proves comes before
// what the file says. If the player to move loses, the engine makes that move, and the puzzle is
// the winner's. Nothing if there is no move to find. The record must not have failed.
absl::StatusOr<std::optional<Puzzle>> PoseProblem(const FiledGame& filed, Analyst& analyst,
                                                  const SearchRequest& request = {});

// The seats of a game that `player` names: by colour, or by part of a name, in any case. If it is
// empty, those that this program did not play.
PlayerSet SeatsOf(const FiledGame& filed, std::string_view player);

// The positions where `seats` made a mistake or a blunder, in the order of the game.
std::vector<Puzzle> MistakesOf(const FiledGame& filed, const review::GameReview& review,
                               PlayerSet seats);

// "White to move and win."
std::string TaskText(const Puzzle& puzzle, const GameState& start);

// {"id", "game", "position", "aim", "title", "grade", "played", "to_move", "task"}. It never gives
// the solution away, and is all that ParsePuzzle needs.
Json PuzzleJson(const Puzzle& puzzle);
// `shipped` is ShippedPuzzles(), from which one of those gets its solution back.
absl::StatusOr<Puzzle> ParsePuzzle(const Json& json, const std::vector<Puzzle>& shipped);

}  // namespace crownhead::study
