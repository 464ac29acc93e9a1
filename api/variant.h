// The way in for every front end. No template and no rule shows through it.
//
//   ASSIGN_OR_RETURN(const Variant* variant, FindVariant("checkers"));
//   std::unique_ptr<GameState> game = variant->NewGame();
//   RETURN_IF_ERROR(game->PlayAll("11-15 23-19"));
//   ASSIGN_OR_RETURN(std::unique_ptr<Analyst> analyst, variant->NewAnalyst({.threads = 2}));
//   ASSIGN_OR_RETURN(Analysis analysis, analyst->Analyze(*game, {.limits = {.depth = 20}}));

#ifndef API_VARIANT_H_
#define API_VARIANT_H_

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "engine/game_state.h"
#include "engine/record/record.h"
#include "search/chances.h"
#include "search/solver/census.h"

namespace crownhead {

namespace tablebase {
struct TableGame;
}  // namespace tablebase

struct VariantInfo {
  std::string_view name;      // As in --game.
  std::string_view title;     // As in a sentence.
  std::string_view adjacent;  // As in --adjacent, if the game has that house rule.
  std::string_view sample_move;
  std::string_view move_help;  // How to type a move and read the board.
  // The rules in short, a point each.
  std::vector<std::string_view> rules;
  int players = 2;
  int sides = 2;
  std::span<const std::string_view> piece_kinds;
  // About what a man adds to a score.
  Score man_worth = 100;
  // With two players.
  ChanceCurve chances;
  // Whether every position's value can be looked up.
  bool solved = false;
  // How many random moves make an opening for a match.
  int opening_plies = 0;
  // What `bench` searches, and how deep.
  std::span<const std::string_view> bench_positions;
  int bench_depth = 0;
  // The openings that tournaments draw from, if the game has such a list.
  std::vector<std::string_view> ballot;
  // Null if the game has no endgame tables.
  const tablebase::TableGame* tables = nullptr;
};

struct SolvedGame {
  Census census;
  std::chrono::duration<double> solving_time{};
  // Every position that the game can reach, earliest first. An Analyst looks up their values.
  std::vector<std::string> positions;
};

// One of the games, with its house rules. Variants are immutable and live as long as the program.
class Variant {
 public:
  virtual ~Variant() = default;

  virtual const VariantInfo& info() const = 0;
  virtual std::unique_ptr<GameState> NewGame() const = 0;
  // Adds to `warnings` whatever it had to correct in the position.
  virtual absl::StatusOr<std::unique_ptr<GameState>> Load(
      std::string_view position, std::vector<std::string>& warnings) const = 0;
  virtual absl::StatusOr<std::unique_ptr<Analyst>> NewAnalyst(
      const AnalystOptions& options) const = 0;
  // The position with these pieces, as text for Load to judge. `board` is one of this game's, and
  // its pieces are of info().piece_kinds.
  virtual std::string FormatBoard(const BoardView& board, Player to_move) const = 0;
  // Checks a record against the rules: see record::Replayer.
  virtual record::Replayed Replay(record::GameRecord& game) const = 0;

  // Solves the game afresh. Fails unless info().solved.
  virtual absl::StatusOr<SolvedGame> Solve() const = 0;
};

// A game is here once for each of its house rules. Defaults come first.
std::span<const Variant* const> AllVariants();

// With no `adjacent`, the game's default house rule.
absl::StatusOr<const Variant*> FindVariant(std::string_view name,
                                           std::optional<std::string_view> adjacent = std::nullopt);

}  // namespace crownhead

#endif  // API_VARIANT_H_
