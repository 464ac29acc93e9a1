#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/tools/cli/user.h"

namespace crownhead::cli {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string Play(std::vector<std::string> flags, const std::string& input = "") {
  flags.insert(flags.begin(), {"play", "--hash", "1"});
  const Transcript run = Type(flags, input);
  EXPECT_EQ(run.status, 0) << run.err;
  return run.out;
}

TEST(Play, IsWhatTheProgramDoesAlone) {
  EXPECT_THAT(Type({}).out, AllOf(HasSubstr("You are Black."), HasSubstr("Black starts.")));
}

TEST(Play, TurnsTheBoardToTheHuman) {
  EXPECT_THAT(Play({"--human", "red"}), HasSubstr("-+\n |:::::32 "));
  EXPECT_THAT(Play({"--human", "second"}),
              AllOf(HasSubstr("-+\n |:::::1 "), HasSubstr("Black plays ")));
}

TEST(Play, TheComputerPlaysAWholeGameThatASeedRepeats) {
  for (const char* game : {"checkers", "flying", "tictactoe", "tictactoe-dynamic"}) {
    const std::string first = Play({"--game", game, "--human", "none", "--seed", "5"});
    EXPECT_THAT(first, ContainsRegex("\n([A-Za-z]+ wins|Draw): [^\n]*\n$"));
    EXPECT_EQ(Play({"--game", game, "--human", "none", "--seed", "5"}), first);
  }
}

TEST(Play, AHintDoesNotChangeTheComputersMoves) {
  const auto last_line = [](const std::string& input) {
    const std::string out = Play({"--seed", "3", "--level", "8"}, input + "9-13\nrecord\n");
    return out.substr(out.find("Moves: "));
  };
  EXPECT_EQ(last_line("hint\n"), last_line(""));
}

TEST(Play, ARefusedMoveSaysWhyAndTheGameGoesOn) {
  EXPECT_THAT(Play({"--human", "both"}, "11-15\n22-18\n9-13\nfoo\nudno\nmoves\nhint\n15 22\n"),
              AllOf(HasSubstr("you must capture: 15x22"), HasSubstr("'foo' is neither"),
                    HasSubstr("did you mean undo?"), HasSubstr("Legal moves: 15x22\n"),
                    HasSubstr("Hint: 15x22 "), HasSubstr("Black plays 15x22.")));
}

TEST(Play, UndoGoesBackToTheHumansLastTurn) {
  EXPECT_THAT(Play({}, "11-15\nundo\nrecord\n"),
              AllOf(ContainsRegex("Took back 11-15 [0-9-]+\\."), HasSubstr("Moves: none")));
  EXPECT_THAT(Play({"--human", "both"}, "11-15\n22-18\nundo\n"), HasSubstr("Took back 22-18."));
  EXPECT_THAT(Play({"--human", "white"}, "undo\n"), HasSubstr("no move of yours"));
}

TEST(Play, UndoWorksAfterTheEnd) {
  EXPECT_THAT(Play({"--position", "B:W19:B10"}, "10-15\n10-14\nundo\n10-14\n"),
              ContainsRegex("White wins: Black has no pieces left.*The game is over.*"
                            "Took back 10-15 19x10.*Black plays 10-14"));
  EXPECT_THAT(Play({}, "RESIGN\nundo\n11-15\n"),
              ContainsRegex("White wins: Black resigned.*Black plays 11-15"));
}

TEST(Play, ADrawNeedsTheOpponentsConsent) {
  EXPECT_THAT(Play({}, "draw\n"), AllOf(HasSubstr("White declines"), Not(HasSubstr("Draw:"))));
  EXPECT_THAT(Play({"--position", "B:WK32:BK1"}, "draw\n"), HasSubstr("Draw: agreed."));
  EXPECT_THAT(Play({"--human", "both"}, "draw\nno\ndraw\nYes\n"),
              ContainsRegex("White declines.*White accepts.*Draw: agreed"));
}

TEST(Play, ExplainsTheSlipThatLostASolvedGame) {
  EXPECT_THAT(Play({"--game", "tictactoe", "--moves", "b2", "--level", "10"}, "why\n8\nwhy\n"),
              AllOf(HasSubstr("You have not moved yet."), HasSubstr("b1 loses in 6; a3 draws.")));
  EXPECT_THAT(Play({"--game", "tictactoe", "--human", "both"}, "5 \n8\n1\n9\nwhy\n"),
              HasSubstr("b1 loses in 6; a3 draws."));
  EXPECT_THAT(Play({"--game", "tictactoe"}, "b2\nwhy\n"),
              HasSubstr("b2 draws; nothing was better."));
}

TEST(Play, QuitLeavesAndNewStartsAgain) {
  EXPECT_THAT(Play({}, "quit\n11-15\n"), Not(HasSubstr("Black plays")));
  EXPECT_THAT(Play({}, "11-15\nnew\nrecord\nhelp\n"),
              AllOf(HasSubstr("Moves: none"), HasSubstr("resign ")));
}

TEST(Play, WithJsonTheConversationStandsAside) {
  const Transcript run = Type({"play", "--position", "B:W18:B15", "--json"}, "15x22\n");
  EXPECT_THAT(run.out, testing::MatchesRegex(
                           "\\{[^\n]*\\}\n\\{\"move\":\"15x22\"[^\n]*\\[\"black\"\\][^\n]*\n"));
  EXPECT_THAT(run.err, HasSubstr("Black wins"));
}

}  // namespace
}  // namespace crownhead::cli
