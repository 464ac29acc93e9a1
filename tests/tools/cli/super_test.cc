#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "tests/support.h"
#include "tests/tools/cli/user.h"

namespace crownhead::cli {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string Play(std::vector<std::string> flags, const std::string& input = "") {
  flags.insert(flags.begin(),
               {"play", "--game", "super", "--hash", "1", "--level", "2", "--seed", "1"});
  const Transcript run = Type(flags, input);
  EXPECT_EQ(run.status, 0) << run.err;
  return run.out;
}

TEST(Super, TheComputersPlayAWholeGame) {
  EXPECT_THAT(Play({"--human", "none"}), ContainsRegex("\n([A-Za-z]+ wins|Draw[^:]*): [^\n]*\n$"));
  EXPECT_THAT(Play({"--human", "none", "--game", "super-partners"}),
              ContainsRegex("\n([A-Za-z]+ and [A-Za-z]+ win|Draw): [^\n]*\n$"));
}

TEST(Super, AnySeatsMayBeHuman) {
  EXPECT_THAT(
      Play({"--human", "red,blue"}, "d3-e4\nundo\n"),
      ContainsRegex(
          "You are Red and Blue.*Red plays d3-e4.*White plays .*Blue> .*Took back d3-e4 .*Red> "));
  EXPECT_EQ(Type({"play", "--game", "super", "--human", "both"}).status, 2);
}

TEST(Super, ThePlainBoardTellsEveryPieceApartFromAnySeat) {
  const std::string position = "red:red=d1,Kf1,QLh1,QRj1,Sk2:white=c4:blue=d13:black=n5";
  EXPECT_THAT(Play({"--position", position}),
              AllOf(ContainsRegex("1 +r +rK +rQL +rQR +1\n"), HasSubstr(" rS "),
                    HasSubstr("u Blue 1"), HasSubstr(" a   b   c ")));
  EXPECT_THAT(Play({"--position", position, "--human", "white"}),
              AllOf(HasSubstr(" 14  13  12 "), ContainsRegex("\n  a [ .]+ a\n +14")));
}

TEST(Super, SaysWhoIsOutAndWhy) {
  EXPECT_THAT(Play({"--human", "all", "--position", "red:red=f5:white=g6:blue=d13,b5:black=n5"},
                   "f5-h7\nresign\n"),
              AllOf(HasSubstr("Red plays f5xh7. White has no pieces left, and is out."),
                    HasSubstr("Blue resigned, and is out."), HasSubstr("w White out")));
}

TEST(Super, TheLastHumanOutMayWatchOrSkip) {
  const std::string watched = Play({}, "resign\nhint\nwatch\n");
  EXPECT_THAT(watched, ContainsRegex("Red resigned.*You are out\\.\n.*White plays.*(wins|Draw)"));
  const std::string skipped = Play({}, "resign\nskip\nundo\nrecord\n");
  EXPECT_THAT(skipped, ContainsRegex("(wins|Draw).*Moves: none"));
  EXPECT_LT(skipped.size(), watched.size() / 10);
}

TEST(Super, ADrawNeedsEveryOpponent) {
  EXPECT_THAT(Play({"--human", "all"}, "draw\nyes\nyes\nno\n"),
              AllOf(HasSubstr("Black declines"), Not(HasSubstr("Draw"))));
  EXPECT_THAT(Play({"--human", "all", "--game", "super-partners"}, "draw\nyes\nyes\n"),
              HasSubstr("Draw: agreed"));
}

TEST(Super, AnalysisShowsSharesAndWhoMoves) {
  EXPECT_THAT(
      Type({"analyze", "--game", "super", "--depth", "4", "--hash", "1"}).out,
      AllOf(ContainsRegex("Shares: Red [0-9.]+%, White [0-9.]+%, Blue [0-9.]+%, Black [0-9.]+%"),
            ContainsRegex("Line: Red:[^ ]+ White:[^ ]+ Blue:")));
  const auto line = nlohmann::json::parse(Type({"analyze", "--game", "super-partners", "--moves",
                                                "d3-e4", "--depth", "2", "--json", "--hash", "1"})
                                              .out)["lines"][0];
  EXPECT_EQ(line["score"], line["shares"][1].get<int>() + line["shares"][3].get<int>());
  EXPECT_EQ(line["pv_players"][0], "white");
}

TEST(Super, FlagsThatMakeNoSenseAreRefused) {
  EXPECT_THAT(Type({"analyze", "--algorithm", "maxn"}).err, HasSubstr("four-player games"));
  EXPECT_THAT(Type({"analyze", "--game", "super", "--algorithm", "minimax"}).err,
              HasSubstr("paranoid, maxn"));
  EXPECT_THAT(Type({"match", "--game", "super", "--games", "6"}).err, HasSubstr("multiple of 4"));
  EXPECT_THAT(Type({"match", "--third", "random"}).err, HasSubstr("two sides"));
}

}  // namespace
}  // namespace crownhead::cli
