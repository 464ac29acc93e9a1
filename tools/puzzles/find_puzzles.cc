// Finds puzzles in the engine's own games, and writes them as PDN, the easiest first.
//
//   ./bazelw run --config=release //tools/puzzles:find_puzzles -- GAME COUNT SEED [TABLES]

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "api/play/computer_player.h"
#include "api/play/levels.h"
#include "api/play/material.h"
#include "api/records/filed_game.h"
#include "api/study/effort.h"
#include "api/study/exercise.h"
#include "api/study/explanation.h"
#include "api/study/findings.h"
#include "api/study/puzzle.h"
#include "platform/folder_store.h"

namespace crownhead::study {
namespace {

// What suits one family of games.
struct Recipe {
  // Weak players leave more to find.
  int weakest_level;
  int levels;
  // Each game is searched from its first position with some number of pieces in this range.
  int fewest_pieces;
  int most_pieces;
  uint64_t glancing_nodes;
  uint64_t proving_nodes;
};

constexpr Recipe kTwoPlayers = {3, 4, 6, 14, 3'000, 300'000};
constexpr Recipe kFourPlayers = {2, 2, 3, 3, 1'500, 600'000};

constexpr size_t kFewestMoves = 4;
constexpr size_t kShortestLine = 3;
constexpr size_t kLongestLine = 15;
constexpr size_t kLongestGame = 800;
constexpr size_t kHashMegabytes = 8;
// At most one puzzle in so many asks for a draw.
constexpr size_t kPuzzlesPerDraw = 5;

struct Found {
  Puzzle puzzle;
  int difficulty = 0;
};

class Finder {
 public:
  Finder(const Variant& variant, const std::string& tables, uint64_t seed)
      : variant_(variant),
        info_(variant.info()),
        recipe_(info_.players == 2 ? kTwoPlayers : kFourPlayers),
        prover_(variant
                    .CreateAnalyst(
                        {.hash_megabytes = kHashMegabytes, .table_store = FolderStore(tables)})
                    .value()),
        plain_(variant.CreateAnalyst({.hash_megabytes = kHashMegabytes}).value()),
        random_(seed) {}

  // Plays one game, as far as its first puzzle.
  std::optional<Found> Play(bool may_draw) {
    const int level = recipe_.weakest_level + Below(recipe_.levels);
    const int pieces =
        recipe_.fewest_pieces + Below(recipe_.most_pieces - recipe_.fewest_pieces + 1);
    PlayingStyle style = StyleOfLevel(info_, level, /*repeatable=*/true);
    style.finishing.reset();
    ComputerPlayer player(*plain_, style, random_());
    for (const std::unique_ptr<GameState> game = variant_.NewGame();
         !game->Result() && game->played().size() < kLongestGame;
         game->Make(player.Decide(*game).value().move)) {
      const auto [ours, theirs] = BalanceOf(info_, game->Board(), game->TeamOf(game->ToMove()));
      const int left = ours.pieces + theirs.pieces;
      if (info_.players == 2 && left < std::max(recipe_.fewest_pieces, pieces - 3)) break;
      // A player who is pieces ahead needs no key.
      if (left > pieces || game->SidesIn() > 2 ||
          (info_.players == 2 && ours.pieces > theirs.pieces))
        continue;
      if (std::optional<Found> found = Examine(game->PositionText(), may_draw)) return found;
    }
    return std::nullopt;
  }

 private:
  int Below(int bound) { return static_cast<int>(random_() % bound); }

  std::optional<Found> Examine(const std::string& position, bool may_draw) {
    Puzzle puzzle{.variant = &variant_, .position = position};
    const std::unique_ptr<GameState> game = puzzle.Start().value();
    if (game->LegalMoves().size() < kFewestMoves || !seen_.insert(position).second)
      return std::nullopt;
    const Analysis glance =
        prover_
            ->Analyze(*game,
                      {.limits = {.nodes = recipe_.glancing_nodes}, .lines = 2, .prove = false})
            .value();
    const Outcome outcome = LikelyOutcome(info_, glance.lines[0]);
    if (LikelyOutcome(info_, glance.lines[1]) >= outcome ||
        (outcome == Outcome::kDraw && !may_draw))
      return std::nullopt;
    // With four players, only what the search sees to the end can be proved, and the few pieces
    // that allow it make the same patterns again and again.
    const auto pattern = std::tuple(game->LegalMoves().size(), glance.lines[0].score, outcome);
    if (info_.players > 2 &&
        (patterns_.contains(pattern) || glance.lines[0].score == AsUnproved(WinIn(1)) ||
         !IsBeyondEvaluation(glance.lines[outcome == Outcome::kWin ? 0 : 1].score)))
      return std::nullopt;
    puzzle.aim = outcome == Outcome::kWin ? Aim::kWin : Aim::kDraw;

    const std::optional<MoveView> key = SoleKey(*game, outcome);
    if (!key.has_value() || !AddSolution(*game, *key, outcome, puzzle)) return std::nullopt;
    const std::optional<int> depth = DepthToSee(*game, *key);
    if (!depth.has_value()) return std::nullopt;
    patterns_.insert(pattern);
    const int difficulty = *depth + static_cast<int>(puzzle.solution.size());
    return Found{std::move(puzzle), difficulty};
  }

  std::optional<MoveView> SoleKey(const GameState& game, Outcome outcome) {
    prover_->Forget();
    Effort effort(*prover_, {}, recipe_.proving_nodes);
    Findings findings = FindOutcome(effort, info_, game, outcome).value();
    if (findings.bounds.outcome() != outcome ||
        !FindKeys(effort, info_, game, /*refuting_part=*/1, findings).ok() ||
        findings.Keys().size() != 1 || !findings.Undecided().empty())
      return std::nullopt;
    return findings.Keys()[0];
  }

  // The best play, with each of the solver's moves proved, for as long as practice asks for moves.
  bool AddSolution(const GameState& start, const MoveView& key, Outcome outcome, Puzzle& puzzle) {
    const SearchRequest request{.limits = {.nodes = 4 * recipe_.proving_nodes}};
    const std::vector<MoveView> line =
        Explain(*prover_, info_, start, outcome, {request, {key}, /*annotates=*/false})
            .value()
            .moves();
    for (const MoveView& move : line) puzzle.solution.push_back(move.text);
    Exercise exercise = Exercise::Begin(puzzle, *plain_, request).value();
    for (size_t plies = 0; plies < std::min(line.size(), kLongestLine);) {
      if (!Keeps(exercise.game(), line[plies], outcome)) return false;
      const Judgement judgement = exercise.Play(line[plies].text).value().judgement;
      plies = exercise.game().played().size();
      if (judgement == Judgement::kRight) continue;
      puzzle.solution.resize(std::min(plies, line.size()));
      return judgement == Judgement::kSolved && plies >= kShortestLine;
    }
    return false;
  }

  bool Keeps(const GameState& game, const MoveView& move, Outcome outcome) {
    const std::unique_ptr<GameState> after = game.After(move);
    const Outcome wanted =
        after->TeamOf(after->ToMove()).contains(move.player) ? outcome : Opposite(outcome);
    Effort effort(*prover_, {}, recipe_.proving_nodes);
    return FindOutcome(effort, info_, *after, wanted).value().bounds.outcome() == wanted;
  }

  // From which a search with only the built-in tables keeps to the key. Nothing if it does not.
  std::optional<int> DepthToSee(const GameState& game, const MoveView& key) {
    std::optional<int> depth;
    plain_->Forget();
    const auto note = [&](const Analysis& step) {
      const bool sees = step.lines[0].moves[0].text == key.text;
      depth = sees ? std::optional(depth.value_or(step.depth)) : std::nullopt;
    };
    const SearchRequest request{.limits = {.nodes = recipe_.proving_nodes / 2}, .prove = false};
    return plain_->Analyze(game, request, note).ok() ? depth : std::nullopt;
  }

  const Variant& variant_;
  const VariantInfo& info_;
  const Recipe& recipe_;
  const std::unique_ptr<Analyst> prover_;
  const std::unique_ptr<Analyst> plain_;
  std::mt19937_64 random_;
  std::set<std::string> seen_;
  std::set<std::tuple<size_t, Score, Outcome>> patterns_;
};

// Each grade has a fifth of the puzzles.
void Write(std::vector<Found> puzzles) {
  std::ranges::stable_sort(puzzles, {}, &Found::difficulty);
  for (size_t i = 0; i < puzzles.size(); ++i) {
    const Puzzle& puzzle = puzzles[i].puzzle;
    const std::unique_ptr<GameState> game = puzzle.Start().value();
    const PlayerSet winners = puzzle.aim == Aim::kWin ? game->TeamOf(game->ToMove()) : PlayerSet();
    for (const std::string& move : puzzle.solution) game->Play(move).IgnoreError();
    record::GameRecord record =
        RecordOf(*puzzle.variant, *game, GameResult{winners, "proved"},
                 {{"Event", absl::StrCat("Puzzle ", i + 1)},
                  {"Grade", absl::StrCat(1 + i * kHardestGrade / puzzles.size())}});
    record.Erase("Termination");
    std::cout << FormatPdn(crownhead::Examine(std::move(record), *puzzle.variant));
  }
}

void Find(const Variant& variant, size_t count, uint64_t seed, const std::string& tables) {
  Finder finder(variant, tables, seed);
  std::vector<Found> puzzles;
  size_t draws = 0;
  for (int games = 1; puzzles.size() < count; ++games) {
    std::optional<Found> found = finder.Play(draws < puzzles.size() / kPuzzlesPerDraw);
    if (!found.has_value()) continue;
    draws += found->puzzle.aim == Aim::kDraw ? 1 : 0;
    std::cerr << "game " << games << ": " << found->puzzle.position << '\n';
    puzzles.push_back(*std::move(found));
  }
  Write(std::move(puzzles));
}

}  // namespace
}  // namespace crownhead::study

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  size_t count = 0;
  uint64_t seed = 0;
  if (words.size() < 3 || words.size() > 4 || !absl::SimpleAtoi(words[1], &count) ||
      !absl::SimpleAtoi(words[2], &seed)) {
    std::cerr << "usage: find_puzzles GAME COUNT SEED [TABLES]\n";
    return 2;
  }
  const absl::StatusOr<const crownhead::Variant*> variant = crownhead::FindVariant(words[0]);
  if (!variant.ok() || (*variant)->info().pieces.empty()) {
    std::cerr << (variant.ok() ? "that game has no pieces to win" : variant.status().message())
              << '\n';
    return 2;
  }
  crownhead::study::Find(**variant, count, seed, words.size() > 3 ? words[3] : "");
}
