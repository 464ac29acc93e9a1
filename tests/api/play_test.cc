#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/play/game_in_progress.h"
#include "api/variant.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using testing::HasSubstr;

GameInProgress Begun(std::string_view name, PlayerSet humans, std::string_view opening = "") {
  const std::unique_ptr<GameState> start = Must(FindVariant(name))->NewGame();
  Must(start->PlayAll(opening));
  return GameInProgress(*start, humans);
}

TEST(GameInProgress, UndoGoesBackToAPersonsTurnButNotIntoTheOpening) {
  GameInProgress game = Begun("checkers", PlayerSet::Only(0), "11-15 23-19");
  Must(game.Play("8-11"));
  EXPECT_FALSE(game.IsHumansTurn());
  Must(game.Play("22-17"));
  EXPECT_EQ(Must(game.Undo()).size(), 2);
  EXPECT_TRUE(game.IsHumansTurn());
  EXPECT_THAT(ErrorOf(game.Undo()), HasSubstr("no move of yours"));

  GameInProgress resumed = GameInProgress::Resumed(game.state(), PlayerSet::Only(0));
  EXPECT_EQ(Must(resumed.Undo())[0].text, "11-15");
}

TEST(GameInProgress, ResigningEndsAGameOfTwoUntilItIsTakenBack) {
  GameInProgress game = Begun("checkers", PlayerSet::All(2));
  Must(game.Resign());
  EXPECT_EQ(game.Result()->winners, PlayerSet::Only(1));
  EXPECT_EQ(ErrorOf(game.Play("11-15")), "the game is over (Black resigned)");
  EXPECT_FALSE(game.OfferDraw().ok());
  EXPECT_TRUE(Must(game.Undo()).empty());
  EXPECT_TRUE(game.Play("11-15").ok());
}

TEST(GameInProgress, OfFourTheOthersPlayOnAndAForfeitLosesForTheSide) {
  GameInProgress game = Begun("super-partners", PlayerSet::Only(0));
  Must(game.Resign());
  EXPECT_FALSE(game.Result().has_value());
  EXPECT_TRUE(game.HumansAreOut());
  game.Restart();
  Must(game.Forfeit("crashed"));
  EXPECT_EQ(game.Result()->winners, PlayerSet::Only(1).With(3));
}

TEST(GameInProgress, ADrawNeedsEveryOpponentAndAMoveWithdrawsTheOffer) {
  GameInProgress game = Begun("super", PlayerSet::Only(0));
  Must(game.OfferDraw());
  game.AnswerDraw(true);
  EXPECT_EQ(game.ToAnswer(), 2);
  game.AnswerDraw(false);
  EXPECT_FALSE(game.ToAnswer().has_value() || game.Result().has_value());

  Must(game.OfferDraw());
  Must(game.Play("d3-e4"));
  EXPECT_FALSE(game.ToAnswer().has_value());

  std::vector<Player> asked;
  for (Must(game.OfferDraw()); game.ToAnswer().has_value(); game.AnswerDraw(true))
    asked.push_back(*game.ToAnswer());
  EXPECT_THAT(asked, testing::ElementsAre(0, 2, 3));
  EXPECT_EQ(game.Result()->reason, "agreed");
}

TEST(Declarations, OnlyCheckersBarsOpenings) {
  EXPECT_EQ(Must(FindVariant("checkers"))->info().ballot.size(), 156);
  EXPECT_EQ(Must(FindVariant("flying"))->info().ballot.size(), 174);
}

TEST(Declarations, AHouseRuleBelongsToItsOwnGame) {
  const auto lines = [](const HouseRule&) { return std::optional<std::string>("lines"); };
  EXPECT_EQ(Must(ChooseVariant("tictactoe-dynamic", lines))->info().house_choice, "lines");
  EXPECT_THAT(ErrorOf(ChooseVariant("tictactoe", lines)), HasSubstr("no rule about adjacent"));
}

}  // namespace
}  // namespace crownhead
