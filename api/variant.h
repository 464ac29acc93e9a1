// The way in for every front end. No template and no rule shows through it.
//
//   ASSIGN_OR_RETURN(const Variant* variant, FindVariant("checkers"));
//   std::unique_ptr<GameState> game = variant->NewGame();
//   RETURN_IF_ERROR(game->PlayAll("11-15 23-19"));
//   ASSIGN_OR_RETURN(std::unique_ptr<Analyst> analyst, variant->CreateAnalyst({.threads = 2}));
//   ASSIGN_OR_RETURN(Analysis analysis, analyst->Analyze(*game, {.limits = {.depth = 20}}));

#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "engine/checkers/ballot.h"
#include "engine/game_state.h"
#include "engine/record/record.h"
#include "search/chances.h"
#include "search/solver/census.h"

namespace crownhead {

namespace super_tables {
struct TableGame;
}

namespace tablebase {
struct TableGame;
}  // namespace tablebase

struct AnalystOptions;

// A rule that the players agree on before they start. Only its own game knows what it means.
struct HouseRule {
  std::string_view name;     // As a flag, and as a JSON key.
  std::string_view tag;      // In PDN.
  std::string_view subject;  // As in "a rule about ...".
  std::string_view help;
  std::vector<std::string_view> (*choices)();  // The default is the first.
};

struct PdnNames {
  // Empty if the standard has no number for the game, which a Variant tag then names.
  std::string_view game_type;
  // Whether other draughts programs read and write its files. Then Result alone says who won, Red
  // is another name for Black, and a file that names no game may be of a different draughts.
  bool is_draughts = false;
  // Whether its own files have lettered squares and White first. In any other draughts, such a file
  // is translated.
  bool is_lettered = false;
};

struct Openings {
  // Those that tournaments draw from, by number, and whether the barred ones lose in this game.
  std::span<const checkers::BallotOpening> ballot;
  bool bars_apply = false;
  std::span<const checkers::NamedOpening> named;
  // Whether it can have an opening book. The program's own are the files in search/book.
  bool takes_book = false;
};

// A kind of piece as people speak of it.
struct PieceFacts {
  std::string_view one;
  std::string_view many;
  Score worth = 100;  // In hundredths of a man.
};

// How one of the levels below full strength plays. See PlayingStyle.
struct Handicap {
  int depth = 1;
  // With four players a ply can cost a hundred times the last, so depth alone is no limit.
  std::optional<uint64_t> nodes;
  double swing = 1;
  double oversight = 0;
  Score temperature = 0;  // In hundredths of a man.
  std::optional<uint64_t> finishing_nodes;
};

// Which network `selfplay` and `fit` train.
enum class Training : uint8_t { kNone, kCheckersNetwork, kSuperNetwork };

// What a game declares about itself, in api/variants/. No fact here is to be guessed from another.
struct VariantInfo {
  std::string_view name;      // As in --game.
  std::string_view title;     // As in a sentence.
  std::string_view adjacent;  // The released name of `house_choice`.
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
  // Those of `openings.ballot` that may be played.
  std::vector<std::string_view> ballot;
  // Null unless it is an 8x8 game with endgame tables.
  const tablebase::TableGame* tables = nullptr;
  std::string_view aliases;  // Other names for it, in lower case, with spaces between.
  PdnNames pdn;
  Openings openings;
  Training training = Training::kNone;
  bool speaks_hub = false;
  // Whether perft can count apart the routes of one capture.
  bool counts_routes = false;
  // Null if it has none. The game is declared once for each choice.
  const HouseRule* house_rule = nullptr;
  std::string_view house_choice;
  // In the order of `piece_kinds`, men first. Empty if pieces are not won and lost.
  std::span<const PieceFacts> pieces;
  // From the weakest level up.
  std::span<const Handicap> ladder;
  // How many more moves a player should keep time for.
  int moves_to_expect = 24;
  // The endgame tables of a Super Checkers game.
  const super_tables::TableGame* super_tables = nullptr;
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
  virtual absl::StatusOr<std::unique_ptr<Analyst>> CreateAnalyst(
      const EngineOptions& options) const = 0;
  // The position with these pieces, as text for Load to judge. `board` is one of this game's, and
  // its pieces are of info().piece_kinds.
  virtual std::string FormatBoard(const BoardView& board, Player to_move) const = 0;
  // Checks a record against the rules: see record::Replayer.
  virtual record::Replayed Replay(record::GameRecord& game) const = 0;

  // Solves the game afresh. Fails unless info().solved.
  virtual absl::StatusOr<SolvedGame> Solve() const = 0;

  // The released form of CreateAnalyst, which compat/ defines.
  absl::StatusOr<std::unique_ptr<Analyst>> NewAnalyst(const AnalystOptions& options) const;
};

inline bool HasUsualStart(const Variant& variant, const GameState& game) {
  return game.UpTo(0)->PositionText() == variant.NewGame()->PositionText();
}

// A game is here once for each of its house rules. Defaults come first.
std::span<const Variant* const> AllVariants();

// Of all the games, or of those that have some ability.
std::vector<std::string_view> GameNames(bool (*has_ability)(const VariantInfo&) = nullptr);

std::vector<const HouseRule*> AllHouseRules();
std::vector<std::string_view> ChoicesOfHouseRule(std::string_view name);

// With no choice, the game's house rule has its default.
absl::StatusOr<const Variant*> FindVariant(
    std::string_view name, std::optional<std::string_view> house_choice = std::nullopt);

// What a command line, a request or a file says about a house rule, if anything.
using HouseChoices = std::function<absl::StatusOr<std::optional<std::string>>(const HouseRule&)>;

// Fails if a choice is made about another game's house rule.
absl::StatusOr<const Variant*> ChooseVariant(std::string_view name, const HouseChoices& choice_of);

}  // namespace crownhead
