#include "engine/game_state.h"

#include <string>
#include <string_view>

#include "engine/checkers/notation.h"
#include "engine/typed_game_state.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/engine/checkers/quiet_walk.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using checkers::English;
using testing::IsEmpty;

TypedGameState<English> GameFrom(std::string_view position, std::string_view moves = "") {
  TypedGameState<English> game(PositionFrom<English>(position));
  Must(game.PlayAll(moves));
  return game;
}

TEST(DrawRules, TheThirdTimeIsADrawButNotTheSecond) {
  auto game = GameFrom("B:WK32:BK1", "1-5 32-28 5-1 28-32 1-6 32-27 6-1");
  EXPECT_FALSE(game.Result().has_value());
  Must(game.Play("27-32"));
  ASSERT_TRUE(game.Result().has_value());
  EXPECT_TRUE(game.Result()->winners.empty());
  EXPECT_EQ(game.Result()->reason, "the same position a third time");
  EXPECT_THAT(game.LegalMoves(), IsEmpty());
  EXPECT_EQ(ErrorOf(game.Play("1-5")), "the game is over (the same position a third time)");
}

TEST(DrawRules, EightyQuietPliesAreADraw) {
  const checkers::QuietWalk walk = checkers::QuietWalkTo("B:WK32,K28:BK1,K5", 80);
  auto game = GameFrom(walk.start, walk.moves);
  ASSERT_TRUE(game.Result().has_value());
  EXPECT_EQ(game.Result()->reason, "80 plies with no capture and no man moved");
  game.Undo();
  EXPECT_FALSE(game.Result().has_value());
}

TEST(DrawRules, AManOrACaptureRestartsTheCount) {
  EXPECT_EQ(GameFrom("B:WK32,21:BK1", "1-5 32-28 5-1").quiet_plies(), 3);
  EXPECT_EQ(GameFrom("B:WK32,21:BK1", "1-5 21-17").quiet_plies(), 0);
  EXPECT_EQ(GameFrom("B:WK32,K14:BK1,K4", "1-6 14-10 6x15").quiet_plies(), 0);
}

TEST(DrawRules, AWinOnTheEightiethPlyIsAWin) {
  const checkers::QuietWalk walk = checkers::QuietWalkTo("B:WK4:BK3,K11,K12,K15", 79);
  auto game = GameFrom(walk.start, walk.moves);
  Must(game.Play("3-8"));
  EXPECT_EQ(game.quiet_plies(), 80);
  EXPECT_EQ(game.Result()->winners, PlayerSet::Only(checkers::kBlack));
}

TEST(GameState, ARefusedMoveChangesNothing) {
  TypedGameState<English> game(English::Start());
  EXPECT_EQ(ErrorOf(game.PlayAll("11-15 22-18 9-13")), "move 3, '9-13': you must capture: 15x22");
  EXPECT_EQ(game.played().size(), 2U);
}

TEST(GameState, ClonesAreIndependent) {
  TypedGameState<English> game(English::Start());
  const std::string start = game.PositionText();
  const auto next = game.After(game.LegalMoves()[0]);
  EXPECT_EQ(game.PositionText(), start);
  EXPECT_EQ(next->played()[0].text, "9-13");
  next->Undo();
  EXPECT_EQ(next->PositionText(), start);
}

}  // namespace
}  // namespace crownhead
