#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "api/play/auto_level.h"
#include "api/play/ballot.h"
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
  game.Answer(true);
  EXPECT_EQ(game.ToAnswer(), 2);
  game.Answer(false);
  EXPECT_FALSE(game.ToAnswer().has_value() || game.Result().has_value());

  Must(game.OfferDraw());
  Must(game.Play("d3-e4"));
  EXPECT_FALSE(game.ToAnswer().has_value());

  std::vector<Player> asked;
  for (Must(game.OfferDraw()); game.ToAnswer().has_value(); game.Answer(true))
    asked.push_back(*game.ToAnswer());
  EXPECT_THAT(asked, testing::ElementsAre(0, 2, 3));
  EXPECT_EQ(game.Result()->reason, "agreed");
}

TEST(GameInProgress, RedoReversesEachUndoUntilSomethingElseHappens) {
  GameInProgress game = Begun("checkers", PlayerSet::Only(0));
  for (const char* move : {"11-15", "23-19", "8-11", "22-17"}) Must(game.Play(move));
  Must(game.Resign());
  for (int i = 0; i < 3; ++i) Must(game.Undo());
  EXPECT_EQ(Must(game.Redo())[1].text, "23-19");
  EXPECT_EQ(Must(game.Redo())[1].text, "22-17");
  EXPECT_TRUE(Must(game.Redo()).empty());
  EXPECT_EQ(game.Result()->reason, "Black resigned");
  Must(game.Undo());
  Must(game.Play("9-13"));
  EXPECT_EQ(ErrorOf(game.Redo()), "there is nothing to redo");
}

GameInProgress OnTheClock(std::string_view name) {
  GameInProgress game = Begun(name, PlayerSet::Only(0));
  game.SetClock(GameClock({Seconds(60), Seconds(3)}, Must(FindVariant(name))->info()));
  return game;
}

TEST(Clocks, RunAndGainAndGoBackWithTheMoves) {
  GameInProgress game = OnTheClock("checkers");
  for (const char* move : {"11-15", "23-19"}) {
    EXPECT_TRUE(game.Spend(Seconds(10)));
    Must(game.Play(move));
  }
  EXPECT_EQ(game.ClockToMove()->left, Seconds(53));
  EXPECT_FALSE(game.Spend(Seconds(53)));
  EXPECT_EQ(game.Result()->reason, "Black ran out of time");
  EXPECT_EQ(game.Result()->winners, PlayerSet::Only(1));
  Must(game.Undo());
  EXPECT_EQ(game.ClockToMove()->left, Seconds(53));
  Must(game.Undo());
  EXPECT_THAT(game.clock()->left(), testing::Each(Seconds(60)));
  Must(game.Redo());
  EXPECT_THAT(game.clock()->left(), testing::Each(Seconds(53)));
  game.Restart();
  EXPECT_THAT(game.clock()->left(), testing::Each(Seconds(60)));
}

TEST(Clocks, AmongFourSidesThePlayerWhoseTimeIsUpGoesOut) {
  GameInProgress game = OnTheClock("super");
  EXPECT_FALSE(game.Spend(Seconds(61)));
  EXPECT_TRUE(game.HumansAreOut() && !game.Result());
  Must(game.Undo());
  EXPECT_EQ(game.ClockToMove()->left, Seconds(60));
}

TEST(Clocks, AreReadAsPeopleWriteThem) {
  for (const char* text : {"5m+3s", "5+3", "5 min + 3 sec", "300S+3000ms"})
    EXPECT_EQ(Must(TimeControl::Parse(text)).Text(), "5m+3s") << text;
  EXPECT_EQ(Must(TimeControl::Parse("90s+0")).Text(), "1m30s");
  for (const char* text : {"", "5", "5m+3", "0+3", "5m+", "1s+1s+1s", "-1m", "inf", "101h"})
    EXPECT_THAT(ErrorOf(TimeControl::Parse(text)), HasSubstr("such as 5m+3s")) << text;
  EXPECT_EQ(TimeText(Seconds(297.9)), "4:57");
  EXPECT_EQ(TimeText(Seconds(8.35)), "0:08.3");
  EXPECT_EQ(TimeText(Seconds(3723)), "1:02:03");
}

TEST(AutoLevels, Version1OpensAndKeepsGamesThatItDoesNotKnow) {
  const VariantInfo& checkers = Must(FindVariant("checkers"))->info();
  AutoLevels levels =
      Must(AutoLevels::Parse(R"({"version": 1, "levels": {"checkers": 9, "go": 2}})"));
  EXPECT_EQ(levels.Of(Must(FindVariant("flying"))->info()), AutoLevels::kFirstLevel);
  levels.Move(checkers, 2);
  EXPECT_EQ(Must(AutoLevels::Parse(levels.Text())).Of(checkers), 10);
  EXPECT_THAT(levels.Text(), HasSubstr(R"("go": 2)"));
  EXPECT_THAT(ErrorOf(AutoLevels::Parse(R"({"version": 2})")), HasSubstr("of version 2"));
  EXPECT_THAT(ErrorOf(AutoLevels::Parse(R"({"version": 1, "levels": {"a": 0}})")),
              HasSubstr("the level of 'a'"));
}

TEST(AutoLevels, FollowOnlyAResultBetweenPeopleAndTheComputer) {
  const auto step_if_first_resigns = [](std::string_view name, PlayerSet humans) {
    GameInProgress game = Begun(name, humans);
    Must(game.Resign());
    return StepAfter(game);
  };
  EXPECT_EQ(step_if_first_resigns("checkers", PlayerSet::Only(0)), -1);
  EXPECT_EQ(step_if_first_resigns("checkers", PlayerSet::Only(1)), 1);
  EXPECT_EQ(step_if_first_resigns("checkers", PlayerSet::All(2)), 0);
  EXPECT_EQ(step_if_first_resigns("super", PlayerSet::Only(0)), -1);
  EXPECT_EQ(step_if_first_resigns("super-partners", PlayerSet::Only(0)), 0);
}

TEST(Ballot, NoBarredOpeningIsDrawn) {
  const Variant& checkers = *Must(FindVariant("checkers"));
  auto random = SeededRandom(1);
  std::set<int> drawn;
  for (int i = 0; i < 40; ++i) {
    const Ballot ballot = Must(DrawBallot(checkers, random));
    EXPECT_THAT(checkers.info().ballot, testing::Contains(ballot.moves));
    drawn.insert(ballot.number);
  }
  EXPECT_GT(drawn.size(), 25);
  EXPECT_THAT(ErrorOf(FindBallot(checkers, 175)), HasSubstr("from 1 to 174"));
  EXPECT_THAT(ErrorOf(DrawBallot(*Must(FindVariant("super")), random)), HasSubstr("no ballot"));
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
