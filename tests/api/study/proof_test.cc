// What is called proved must be true, and a line must be one that a person can follow.

#include <algorithm>
#include <cstdint>
#include <random>
#include <stop_token>

#include "absl/strings/str_cat.h"
#include "api/study/effort.h"
#include "api/study/explanation.h"
#include "api/study/findings.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "search/tablebase/build/table_game.h"
#include "tests/api/study/fixture.h"
#include "tests/engine/checkers/quiet_walk.h"

namespace crownhead::study {
namespace {

constexpr proof::Goal kBlackWins = {0, /*draw_suffices=*/false};
constexpr proof::Goal kWhiteHolds = {1, /*draw_suffices=*/true};

std::unique_ptr<GameState> RandomEnding(const Variant& variant, int pieces,
                                        std::mt19937_64& random) {
  while (true) {
    BoardView board = variant.NewGame()->Board();
    for (SquareView& square : board.squares) square.piece.reset();
    for (int piece = 0; piece < pieces; ++piece) {
      board.squares[random() % board.squares.size()].piece =
          PieceView{piece % 2, variant.info().piece_kinds[random() % 3 == 0 ? 1 : 0]};
    }
    std::vector<std::string> warnings;
    auto game =
        variant.Load(variant.FormatBoard(board, static_cast<Player>(random() % 2)), warnings);
    if (game.ok() && !(*game)->Result().has_value()) return *std::move(game);
  }
}

// For `player`.
Outcome TableOutcome(Analyst& tables, const GameState& game, Player player) {
  const Outcome outcome =
      Must(tables.Analyze(game, {.limits = {.depth = 1}, .prove = false})).proof.value().outcome;
  return player == game.ToMove() ? outcome : Opposite(outcome);
}

// The prover keeps all that it has found, so a mistake about one position would spread to others.
TEST(Prover, AgreesWithTheTablesThatItIsNotGiven) {
  auto random = SeededRandom(19);
  int wins = 0;
  int draws = 0;
  for (const Variant* variant : AllVariants()) {
    if (variant->info().tables == nullptr) continue;
    const std::unique_ptr<Analyst> tables = NewAnalyst(true, *variant);
    const std::unique_ptr<Analyst> prover = NewAnalyst(false, *variant);
    for (int trial = 0; trial < (variant == &Checkers() ? 80 : 16); ++trial) {
      const int sizes = variant->info().tables->is_lean ? 2 : 3;
      const std::unique_ptr<GameState> game = RandomEnding(*variant, 2 + trial % sizes, random);
      SCOPED_TRACE(absl::StrCat(variant->info().name, " ", game->PositionText()));
      for (const Player player : {0, 1}) {
        const Outcome truth = TableOutcome(*tables, *game, player);
        for (const Outcome aim : {Outcome::kDraw, Outcome::kWin}) {
          const auto attempt =
              prover->Prove(*game, GoalOfReaching(player, aim), {.limits = {.nodes = 6000}});
          if (!attempt.is_proved()) continue;
          EXPECT_GE(truth, aim);
          wins += aim == Outcome::kWin ? 1 : 0;
          draws += truth == Outcome::kDraw ? 1 : 0;
          ASSERT_EQ(attempt.move.has_value(), player == game->ToMove());
          if (attempt.move.has_value()) {
            EXPECT_GE(TableOutcome(*tables, *game->After(*attempt.move), player), aim);
          }
        }
      }
    }
  }
  EXPECT_GT(wins, 20);
  EXPECT_GT(draws, 20);
}

TEST(Prover, ADrawNeedsNoEnd) {
  const std::unique_ptr<Analyst> prover = NewAnalyst(false);
  Effort effort(*prover, {}, 200'000);
  const auto game = GameAt("B:WK32:BK1");
  const Findings findings = Must(FindOutcome(effort, Checkers().info(), *game, Outcome::kWin));
  EXPECT_EQ(findings.bounds.outcome(), Outcome::kDraw);
}

TEST(Prover, FourPlayerEndingsAgreeWithTheSearch) {
  const Variant& variant = *Must(FindVariant("super"));
  const std::unique_ptr<Analyst> analyst = Must(variant.CreateAnalyst({.hash_megabytes = 8}));
  const auto game = GameAt("red:red=Sh1:white=:blue=Sd1:black=", "", variant);
  const Analysis analysis =
      Must(analyst->Analyze(*game, {.limits = {.depth = 4}, .lines = kAllLines}));
  int wins = 0;
  int holds = 0;
  for (const AnalysisLine& line : analysis.lines) {
    const bool is_win = line.proof.has_value() && line.proof->outcome == Outcome::kWin;
    if (!is_win && holds > 0) continue;
    const proof::Goal denial = GoalOfDenying(*game, game->ToMove(), Outcome::kWin);
    EXPECT_NE(analyst->Prove(*game->After(line.moves[0]), denial, {}).is_proved(), is_win);
    ++(is_win ? wins : holds);
  }
  EXPECT_GT(wins, 0);
  EXPECT_GT(holds, 0);
}

TEST(Prover, AWinMustBeatTheQuietPlyLimit) {
  const std::unique_ptr<Analyst> prover = NewAnalyst(false);
  const auto wins_after = [&](int quiet_plies) {
    const checkers::QuietWalk walk = checkers::QuietWalkTo("B:WK32:BK1,K5", quiet_plies);
    return prover
        ->Prove(*GameAt(walk.start, walk.moves), kBlackWins, {.limits = {.nodes = 300'000}})
        .is_proved();
  };
  EXPECT_TRUE(wins_after(2));
  EXPECT_FALSE(wins_after(70));
}

TEST(Prover, AThirdRepetitionSavesALostGame) {
  const std::unique_ptr<Analyst> prover = NewAnalyst(false);
  const SearchRequest request{.limits = {.nodes = 100'000}};
  const auto game = GameAt("B:WK28:BK23,K19", "19-15 28-32 15-19 32-28 19-15 28-32 15-19");
  const auto fresh = GameAt(game->PositionText());
  EXPECT_TRUE(prover->Prove(*fresh, kBlackWins, request).is_proved());
  EXPECT_FALSE(prover->Prove(*game, kBlackWins, request).is_proved());
  EXPECT_EQ(prover->Prove(*game, kWhiteHolds, request).move.value().text, "32-28");
  EXPECT_FALSE(prover->Prove(*fresh, kWhiteHolds, request).is_proved());
}

TEST(Prover, StopsWhenPolledToOrOutOfMemory) {
  const auto game = Checkers().NewGame();
  int polls = 0;
  const auto stopped =
      NewAnalyst()->Prove(*game, kWhiteHolds, {.poll = [&] { return ++polls < 3; }});
  EXPECT_EQ(stopped.status, proof::Status::kOpen);
  EXPECT_EQ(polls, 3);
  const std::unique_ptr<Analyst> small = Must(Checkers().CreateAnalyst({.hash_megabytes = 1}));
  EXPECT_EQ(small->Prove(*game, kWhiteHolds, {}).status, proof::Status::kOutOfMemory);
}

TEST(Findings, AnEffortThatIsStoppedProvesNothing) {
  const std::unique_ptr<Analyst> analyst = NewAnalyst();
  std::stop_source stop;
  stop.request_stop();
  Effort effort(*analyst, {.stop = stop.get_token()}, 1'000'000'000);
  const Findings findings = Must(FindOutcome(effort, Checkers().info(), *Checkers().NewGame()));
  EXPECT_EQ(findings.bounds.outcome(), std::nullopt);
  EXPECT_THAT(findings.Keys(), testing::IsEmpty());
}

TEST(Explanation, AWinGoesToTheEndAndItsMarksAreTheTables) {
  const std::unique_ptr<Analyst> analyst = NewAnalyst();
  const auto game = GameAt("W:WK23,K27:B12,K28");
  const Explanation line = Must(Explain(*analyst, Checkers().info(), *game, Outcome::kWin));
  EXPECT_EQ(line.steps.size(), 57U);
  EXPECT_EQ(line.result.value().winners, PlayerSet::Only(1));
  int marks = 0;
  int tries = 0;
  for (const Step& step : line.steps) {
    const std::vector<MoveView> moves = game->LegalMoves();
    const auto winning = std::ranges::count_if(moves, [&](const MoveView& move) {
      return TableOutcome(*analyst, *game->After(move), 1) == Outcome::kWin;
    });
    const bool is_only = step.move.player == 1 && moves.size() > 1 && winning == 1;
    EXPECT_EQ(step.only, is_only ? Only::kProved : Only::kNo) << step.move.text;
    marks += is_only ? 1 : 0;
    for (const Try& other : step.tries) {
      ++tries;
      EXPECT_NE(other.moves[0].text, step.move.text);
      const std::unique_ptr<GameState> walk = game->Clone();
      for (const MoveView& move : other.moves) Must(walk->Play(move.text));
      EXPECT_EQ(TableOutcome(*analyst, *walk, 1), Outcome::kWin);
    }
    Must(game->Play(step.move.text));
  }
  EXPECT_GT(marks, 0);
  EXPECT_GT(tries, 0);
}

TEST(Explanation, SaysWhatALineDoes) {
  const auto words = [](std::string_view position, std::string_view moves) {
    const auto end = GameAt(position, moves);
    return Narrated(Checkers().info(), *GameAt(position),
                    {end->played().begin(), end->played().end()})
        .words;
  };
  EXPECT_EQ(words("B:WK10,K11,K13:BK17,K18,K23", "18-14 13x22 14x7x16"),
            "Black wins a piece by a two-for-one");
  EXPECT_EQ(words("W:W7,25,26:B5,14,18", "25-21 18-23 26x19"), "White wins a man");
  EXPECT_EQ(words("W:W7,25:B5,14", "7-3"), "White gets a king");
  EXPECT_EQ(words("W:W7,25:B5,14", "25-21"), "");
  // The line stops with a capture due.
  EXPECT_EQ(words(Checkers().NewGame()->PositionText(), "11-15 22-18 15x22"),
            "White trades a man for a man");
}

TEST(Analysis, ABrokenOffSearchKeepsItsLine) {
  const std::unique_ptr<Analyst> analyst = NewAnalyst(false);
  const auto game = GameAt("W:W18,21,25,26,28,29,30,31,32:B1,2,3,4,5,6,8,9,19");
  for (uint64_t nodes = 2000; nodes < 12'000; nodes += 100) {
    analyst->Forget();
    const Analysis analysis =
        Must(analyst->Analyze(*game, {.limits = {.nodes = nodes}, .prove = false}));
    EXPECT_GT(analysis.lines[0].moves.size(), 1U) << nodes;
  }
}

}  // namespace
}  // namespace crownhead::study
