// How sound a review is. It plants a losing move in drawn endings, by the tables in FOLDER, and has
// them reviewed with and without those tables.
//
//   ./bazelw run --config=release //tools/benchmarks:review_soundness -- FOLDER GAMES

#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "api/play/computer_player.h"
#include "api/records/filed_game.h"
#include "api/review/review.h"
#include "platform/folder_store.h"

namespace crownhead {
namespace {

constexpr size_t kPliesAround = 10;
constexpr uint64_t kPlayNodes = 3000;

class Planter {
 public:
  Planter(const Variant& variant, const char* folder, uint64_t seed)
      : variant_(variant),
        random_(seed),
        analyst_(variant.CreateAnalyst({.hash_megabytes = 4, .table_store = FolderStore(folder)})
                     .value()),
        player_(*analyst_, {.limits = {.nodes = kPlayNodes}, .temperature = 8}, random_()) {}

  // The value of the position, if the tables have it.
  std::optional<Outcome> OutcomeOf(const GameState& game) {
    const std::optional<Proof> proof =
        analyst_->Analyze(game, {.limits = {.depth = 1}, .prove = false})->proof;
    return proof && (proof->source == Source::kTable || game.Result())
               ? std::optional(proof->outcome)
               : std::nullopt;
  }

  // An ending that self-play reached and the tables call drawn, played soundly but for move
  // `plant`.
  std::unique_ptr<GameState> NextGame(size_t& plant) {
    while (true) {
      std::unique_ptr<GameState> game = variant_.NewGame();
      while (!game->Result() && !OutcomeOf(*game)) game = game->After(player_.Decide(*game)->move);
      std::vector<std::string> warnings;
      game = variant_.Load(game->PositionText(), warnings).value();
      if (game->Result() || OutcomeOf(*game) != Outcome::kDraw) continue;
      plant = random_() % kPliesAround;
      while (!game->Result() && game->played().size() < plant)
        game = game->After(RandomMove(*game, Outcome::kDraw).value());
      const std::optional<MoveView> losing = RandomMove(*game, Outcome::kWin);
      if (!losing.has_value()) continue;
      game = game->After(*losing);
      while (!game->Result() && game->played().size() <= plant + kPliesAround)
        game = game->After(player_.Decide(*game)->move);
      return game;
    }
  }

 private:
  // One that leaves the opponent this outcome.
  std::optional<MoveView> RandomMove(const GameState& game, Outcome left) {
    std::vector<MoveView> moves = game.LegalMoves();
    std::erase_if(moves,
                  [&](const MoveView& move) { return OutcomeOf(*game.After(move)) != left; });
    return moves.empty() ? std::nullopt : std::optional(moves[random_() % moves.size()]);
  }

  const Variant& variant_;
  std::mt19937_64 random_;
  std::unique_ptr<Analyst> analyst_;
  ComputerPlayer player_;
};

struct Marks {
  int planted = 0;
  int marked = 0;
  int as_blunders = 0;
  int as_turning_points = 0;
  int sound = 0;
  int sound_marked = 0;
  int sound_as_blunders = 0;
};

void Count(const review::GameReview& review, size_t plant, const GameState& game, Planter& planter,
           Marks& marks) {
  ++marks.planted;
  marks.marked += review.moves[plant].is_error();
  marks.as_blunders += review.moves[plant].grade == review::Grade::kBlunder;
  marks.as_turning_points += review.turning_point == plant;
  const std::unique_ptr<GameState> past = game.Clone();
  for (size_t ply = review.moves.size(); ply-- > 0;) {
    const int after = static_cast<int>(planter.OutcomeOf(*past).value());
    past->Undo();
    const bool keeps_value = static_cast<int>(planter.OutcomeOf(*past).value()) ==
                             static_cast<int>(Outcome::kWin) - after;
    if (!keeps_value || review.moves[ply].grade == review::Grade::kUngraded) continue;
    ++marks.sound;
    marks.sound_marked += review.moves[ply].is_error();
    marks.sound_as_blunders += review.moves[ply].grade == review::Grade::kBlunder;
  }
}

void Measure(const char* folder, int games) {
  const Variant& variant = *FindVariant("checkers").value();
  Planter planter(variant, folder, /*seed=*/1);
  const std::array<std::unique_ptr<Analyst>, 2> reviewers = {
      variant.CreateAnalyst({}).value(),
      variant.CreateAnalyst({.table_store = FolderStore(folder)}).value()};
  std::array<Marks, 2> marks;
  for (int i = 0; i < games; ++i) {
    size_t plant = 0;
    const std::unique_ptr<GameState> game = planter.NextGame(plant);
    const FiledGame filed = Examine(RecordOf(variant, *game, game->Result(), {}), variant);
    for (size_t which = 0; which < marks.size(); ++which)
      Count(review::Review(filed, *reviewers[which], {}).value(), plant, *game, planter,
            marks[which]);
  }
  for (const Marks& found : marks) {
    std::cout << absl::StreamFormat(
        "With the %s tables: of %d planted moves, %d marked, %d as blunders, %d as the turning "
        "point; of %d sound moves, %d marked, %d as blunders.\n",
        &found == marks.data() ? "built-in" : "folder's", found.planted, found.marked,
        found.as_blunders, found.as_turning_points, found.sound, found.sound_marked,
        found.sound_as_blunders);
  }
}

}  // namespace

}  // namespace crownhead

int main(int argc, char** argv) {
  int games = 0;
  if (argc != 3 || !absl::SimpleAtoi(argv[2], &games)) {
    std::cerr << "Usage: review_soundness FOLDER GAMES\n";
    return 2;
  }
  crownhead::Measure(argv[1], games);
}
