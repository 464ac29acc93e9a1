// Files as people type them and as sites export them, and what other programs need of ours.

#include <string>
#include <utility>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/engine/record/games.h"

namespace crownhead {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kClubNight = "[Event \"Club night\"]\n";

std::string Tagged(const std::string& rest) { return kClubNight + rest; }

TEST(Sites, PlayStrategyHasLetteredSquaresAndAHopInEachMovesPlace) {
  const std::string text = R"([Event "Casual game"]
[P1 "First"]
[P2 "Second"]
[Result "1-0"]
[Variant "American/English"]

1. e3-d4 d6-e5 2. f2-e3 h6-g5 3. g1-f2 e7-d6 4. e3-f4 g5xe3 5. e3xg1 e1-f2 1-0
)";
  EXPECT_THAT(Lines(text), ElementsAre("10-15 23-18 6-10 21-17 1-6 26-23 10-14 17x10x1 2-6"));
  EXPECT_EQ(Read(text).at(0).result.value().winners, PlayerSet::Only(0));
  EXPECT_THAT(Rewritten(text), HasSubstr("[Black \"First\"]\n[White \"Second\"]"));
  EXPECT_EQ(Warnings(text), "");
}

TEST(Sites, HopsAreJoinedInAnyNotationAndAcrossComments) {
  EXPECT_THAT(Lines("[FEN \"B:W6,14,K31:B2\"] 1. 2x9 {[%clk 0:01]} 9-18 2. 31-27 (31-26)"),
              ElementsAre("2x9x18 31-27"));
  EXPECT_THAT(Lines("11-15 15x19"), ElementsAre(HasSubstr("the piece on 15 is Black's")));
}

TEST(Sites, TheLongGameTypeGivesTheFirstPlayerAndTheNotation) {
  for (const std::string text :
       {"[GameType \"21,W,8,8,A0,0\"]\n\n1. c3-d4 f6-e5 *",
        "[GameType \"21,B,8,8,A3,0\"] f6-e5 c3d4", "[GameType \"21,W,8,8,N2,0\"] 22-18 11-15",
        "[GameType \"21,B,8,8,N1,0\"] 11-15 22-18", "[GameType \"21\"] C3-D4 F6-E5"}) {
    EXPECT_THAT(Lines(Tagged(text)), ElementsAre("11-15 22-18")) << text;
  }
  EXPECT_THAT(
      Rewritten("[White \"a\"][Black \"b\"][WhiteElo \"9\"][GameType \"21,W,8,8,A0,0\"] c3-d4 1-0"),
      HasSubstr(
          "[Black \"a\"]\n[White \"b\"]\n[BlackElo \"9\"]\n[GameType \"21\"]\n[Result \"1-0\"]"));
  EXPECT_THAT(Lines("[GameType \"21\"] c3-c4"), ElementsAre(HasSubstr("'c3-c4' is not a move")));
}

TEST(Sites, APositionBesideLetteredMovesIsReadSoThatTheyFit) {
  for (const std::string fen :
       {"W:Wc3,a3:BKf6:H2:F1", "W:W21-22:BK11", "B:WK22:B11,12", "B:Bc3,a3:WKf6"}) {
    const FiledGame game =
        Read("[Variant \"American/English\"][FEN \"" + fen + "\"] c3-d4 f6-g7").at(0);
    EXPECT_EQ(game.replayed.start, "B:WK22:B11,12") << fen;
    EXPECT_THAT(game.replayed.moves, ElementsAre("11-15", "22-25")) << fen;
  }
}

TEST(Sites, GameTypeDecidesOverAVariantOfTheSitesOwn) {
  const std::string text = Tagged("[Variant \"Standard\"]\n[GameType \"21\"]\n\n1. 9-14 22-18 *");
  EXPECT_THAT(Lines(text), ElementsAre("9-14 22-18"));
  EXPECT_EQ(Warnings(text), "");
  EXPECT_THAT(Warnings("[Variant \"Giveaway\"][GameType \"21\"] 9-14"), HasSubstr("'Giveaway'"));
  EXPECT_THAT(Lines("[Variant \"Standard\"] 32-28"), ElementsAre(HasSubstr("10x10")));
  for (const std::string italian :
       {"[GameType \"22\"] 21-18", "[Variant \"Italian\"]", "1. 22-19 10-14"})
    EXPECT_THAT(Lines(italian), ElementsAre(HasSubstr("Italian")));
}

TEST(Prose, IsNeverPlayed) {
  for (const std::string text : {
           "1. 9-14 22-18 ; here 11-15 is also good\n2. 5-9 24-19 *",
           "1. 9-14 22-18; or 11-15\n2. 5-9; 24-19",
           "# 11-15 23-19\n1. 9-14 22-18 // 11-15\n2. 5-9 24-19",
           "1. 9-14 22-18 here 11-15 is also good 2. 5-9 24-19",
           "1. 9-14 22-18 better is 11-15 2. 5-9 24-19",
           "1. 9-14 22-18 11-15 is also good\n2. 5-9 24-19",
           "1. 9-14\n22-17 is also good\n22-18 2. 5-9 24-19",
           "1. 9-14 the Double Corner 22-18 2. 5-9 24-19 threatening 11-15",
           "1. 9-14 22-18 the usual reply 2. 5-9 24-19 and so on",
           "1. 9-14 22-18 Here 2. 11-15 is also good. 2. 5-9 24-19",
           "1. 9-14 22-18\nLees gives 2. 11-15 18x11 3. 8x15\n2. 5-9 24-19",
           "1. 9-14 22-18\nIn this position\n11-15 loses nothing, as the 1-0 of 1952 shows.\n2. "
           "5-9 24-19",
           "1. 9-14 22-18 This arises from 1. 11-15 23-19 too\n2. 5-9 24-19",
           "1. 9-14 22-18 2. 5-9 24-19 Better (says Lees) was (I think) 11-15",
           "1. 9-14 (11-15 is usual) 22-18 (or 11-15) 2. 5-9 [see 8-11] 24-19 (1946-50)",
           "9-14 a 22-18 best 5-9 + 24-19 forced",
           "1. 9-14 (0:05) 22-18 2. 5-9\n\n12\n\n24-19",
           "1. 9-14 22-18 (a) 2. 5-9 24-19 *\n(a) 11-15 18x11 8x15\nB. 22-17 11-15\nNote C: 11-15 "
           "23-19",
           "1. 9-14 22-18\n\n(a) 11-15 18x11 8x15\n\n2. 5-9 24-19",
           "1) 9-14 22-18 2) 5-9 24-19",
           "1: 9-14 22-18\n2: 5-9 24-19",
           "1. 9-14 * 22-18 * 2. 5-9 24-19 *",
           "Opening: 9-14 22-18\n1. 9-14 22-18 2. 5-9 24-19",
           "*****\n2nd round, 12.05.1952\n-----\n1. 9-14 22-18 2. 5-9 24-19",
       }) {
    EXPECT_THAT(Lines(text), ElementsAre("9-14 22-18 5-9 24-19")) << text;
    EXPECT_THAT(Lines(Tagged(text)), ElementsAre("9-14 22-18 5-9 24-19")) << text;
  }
  EXPECT_THAT(Warnings("1. 9-14 22-18 or 11-15"), HasSubstr("'11-15' is among words"));
}

TEST(Prose, IsKeptAsComments) {
  EXPECT_THAT(Rewritten(Tagged("\n1. 9-14 22-18 ; here 11-15 is also good\n*\n")),
              HasSubstr("\n1. 9-14 22-18 {here 11-15 is also good} *"));
  EXPECT_THAT(
      Rewritten(Tagged("\n1. 9-14 22-18 (played in 1952, and again in 1960) 2. 5-9 24-19 (1) *")),
      HasSubstr("\n1. 9-14 22-18 {played in 1952, and again in 1960} 2. 5-9 24-19 {1} *"));
  EXPECT_THAT(
      Rewritten("1. 9-14 22-18\nBlack is better\n\nGame 2\n\n1. 11-15 Drawn (by repetition)"),
      AllOf(HasSubstr("22-18 {Black is better} *"),
            HasSubstr("{Game 2} 1. 11-15 {Drawn (by repetition)} *")));
}

TEST(Collections, AreSplitIntoTheirGames) {
  EXPECT_THAT(Lines("1. 9-14 22-18\n\n1. 11-15 23-19\n\n1. 10-14 24-19\n"),
              ElementsAre("9-14 22-18", "11-15 23-19", "10-14 24-19"));
  for (const std::string text : {
           "1. 11-15 22-18* 1. 9-14 22-17*",
           "1. 11-15 22-18\n1. 9-14 22-17",
           "11-15 22-18\n\n9-14 22-17",
           "Game 1: 11-15 22-18\nGame 2: 9-14 22-17",
           "Single Corner 1. 11-15 22-18\nDouble Corner 1. 9-14 22-17",
           "1. Single Corner\n11-15 22-18 1-0\n\n2. Double Corner\n9-14 22-17 0-1",
           "7\n1. 11-15 22-18\nDouble Corner\n1. 9-14 22-17 Black wins",
           "1. 11-15 22-18 1-0\n2. 9-14 22-17 0-1",
           "1. 11-15 22-18 (1-0)\n1. 9-14 22-17 (0-1)",
           "1. 11-15 22-18 1-0 (Smith)\nThe next opens 9-14 22-17, as we shall see.\n1. 9-14 22-17",
           "1. 11-15 22-18 *\n\n1. 9-14 is the second best move.\n\n[Event \"b\"]\n1. 9-14 22-17 *",
           "Single Corner 11-15 22-18\n[Event \"a\"]\n1. 11-15 22-18 *\n\n11-15 and 9-14 "
           "compared\n9-14 22-17",
       }) {
    EXPECT_THAT(Lines(text), ElementsAre("11-15 22-18", "9-14 22-17")) << text;
  }
  EXPECT_THAT(Rewritten("1. 11-15 22-18* 1. 9-14 22-17*"), Not(HasSubstr("$7")));
  EXPECT_THAT(Lines("1. 9-13\n1. 9-14\n1. 10-14"), ElementsAre("9-13", "9-14", "10-14"));
  EXPECT_THAT(Lines("1. 9-13 21-17 5-9\n2. 9-13 21-17 6-9"),
              ElementsAre("9-13 21-17 5-9", "9-13 21-17 6-9"));
  EXPECT_THAT(Lines("[FEN \"B:W21:B1\"]\n[FEN \"B:W22:B1\"]"), ElementsAre("", ""));
  EXPECT_THAT(Lines("1. 11-15 23-19\n\n2. 9-14 22-17"), ElementsAre("11-15 23-19 9-14 22-17"));
}

TEST(Collections, AreNeverSplitOrJoinedSilently) {
  const std::string repeated = Tagged(
      "[Black \"A\"]\n[White \"B\"]\n[Event \"Round 2\"]\n[Result \"1-0\"]\n\n1. 9-14 22-18 1-0\n");
  EXPECT_THAT(Lines(repeated), ElementsAre("9-14 22-18"));
  EXPECT_THAT(Rewritten(repeated), AllOf(HasSubstr(kClubNight), HasSubstr("{Event: Round 2}")));
  for (const auto& [text, warning] : std::vector<std::pair<std::string, std::string>>{
           {repeated, "the tag 'Event' is repeated"},
           {Tagged("\n[Event \"b\"] 9-14"), "another is taken to begin here"},
           {Tagged("1. 9-14 22-18 1. 11-15"), "another is taken to begin here"},
           {Tagged("1. 9-14 22-18\n[Event \"b\"] 2. 5-9"), "begins at move 2"},
           {Tagged("1. 11-15 23-19\n\n9-14 22-17"), "taken to go on with the game above"},
           {"11-15 23-19\n9-14 22-17", "the lines are read as one game"},
           {"11-15 23-19\n11-16 22-17", "each line is read as a game"}}) {
    EXPECT_THAT(Warnings(text), HasSubstr(warning)) << text;
  }
}

TEST(Collections, HaveResultsInOddPlaces) {
  for (const std::string text :
       {"0-1\n1. 9-14 22-18", "1. 9-14 22-18\n[Result \"0-1\"]", "1. 9-14 22-18 (0-1)",
        "1. 9-14 22-18 * 0-1", "1. 9-14 22-18 Black resigned 0:1", "1. 9-14 22-18 0-2 0-2",
        "[Result \"White wins\"] 9-14 22-18"}) {
    EXPECT_THAT(Lines(Tagged(text)), ElementsAre("9-14 22-18")) << text;
    EXPECT_THAT(Rewritten(Tagged(text)), HasSubstr("[Result \"0-1\"]")) << text;
  }
  EXPECT_THAT(Rewritten(Tagged("1. 9-14 22-18 1-0 2. 5-9")),
              AllOf(HasSubstr("22-18 {1-0} 2. 5-9"), Not(HasSubstr("Result"))));
}

TEST(Collections, AHeadingsResultIsNotOfTheGameAbove) {
  const std::vector<FiledGame> games =
      Read("1. 11-15 23-19\nGame 2. Jones v Smith, 0-1\n1. 9-14 22-18\nBlack resigned 0-1");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_FALSE(games[0].result.has_value());
  EXPECT_EQ(games[1].record.body.at(0).text, "Game 2. Jones v Smith, 0-1");
  EXPECT_EQ(games[1].result.value().winners, PlayerSet::Only(1));
}

TEST(Collections, AWarningIsGivenAFewTimesAndThenCounted) {
  const std::string warnings = Warnings("9-14 a 22-18 b 5-9 c 24-19 d 11-15 e");
  EXPECT_THAT(warnings, AllOf(HasSubstr("'c' are read as a comment (and 2 more like it)"),
                              Not(HasSubstr("'d'"))));
}

TEST(Writing, GivesResultsThatCheckerBoardKnows) {
  EXPECT_THAT(Rewritten(Tagged("[Result \"2-0\"]\n\n1. 9-14 22-18 2. 5-9 24-19 2-0")),
              AllOf(HasSubstr("[Result \"1-0\"]"), Not(HasSubstr("2-0"))));
  EXPECT_THAT(Rewritten("[Result \"\u00bd\u2013\u00bd\"] 9-14"), HasSubstr("[Result \"1/2-1/2\"]"));
  EXPECT_THAT(Rewritten("[Result \"adjourned\"] 9-14"),
              AllOf(HasSubstr("[Result \"*\"]"), HasSubstr("{Result: adjourned}")));
}

TEST(Writing, HasOnlyFormsThatBothProgramsRead) {
  for (const auto& [text, written] : std::vector<std::pair<std::string, std::string>>{
           {"Winter league, round 3\n\n" + Tagged("[Result \"*\"]\n\n1. 9-14 22-18 *"),
            "\n{Winter league, round 3} 1. 9-14 22-18 *"},
           {Tagged("\n1. 9-14 {the Double Corner} 22-18 2. 5-9 *"),
            "\n1. 9-14 {the Double Corner} 22-18 2. 5-9 *"},
           {"9-14 % a {b} c\n22-18 {1) d}", "9-14 {a (b) c} 22-18 {1] d} *"},
           {"9-14 (11-15 {a (b) 9-13})", "(1. 11-15 {a [b] 9-13})"},
           {"9-14 (resign)", "9-14 {resign} *"},
           {"9-14 {won 1-0 here}", "{won} {1-0 here}"},
           {"9-14 {[a \"b\"]}", "{[a 'b']}"},
           {"9-14 (11-15 (9-13) 22-18)", "(1. 11-15 (1. 9-13) ({continued} 1. 11-15 22-18))"},
           {"[Black \"\u0414\"] 9-14", "[Padding \"\u2013\"]"}}) {
    EXPECT_THAT(Rewritten(text), HasSubstr(written));
    EXPECT_EQ(Rewritten(Rewritten(text)), Rewritten(text));
  }
  EXPECT_THAT(Rewritten("[FEN \"B:W21-32:B1-12\"] 9-14"), Not(HasSubstr("FEN")));
}

TEST(Writing, HasNoControlCharacters) {
  EXPECT_THAT(Rewritten("[Event \"Club \033[2J\033[31mnight\"]\n[Black \"A \033[31m\"]\n[White "
                        "\"B\"]\n\n1. 9-14 {a\a\302\233b} 22-18 *"),
              AllOf(HasSubstr(Tagged("[Black \"A \"]")), HasSubstr("{a  b}")));
}

}  // namespace
}  // namespace crownhead
