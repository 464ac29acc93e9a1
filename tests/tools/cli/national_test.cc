// Pool, Russian and Brazilian checkers in files, over Hub, and beside the endgame tables.

#include <string>
#include <utility>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "tests/tools/cli/user.h"

namespace crownhead::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json Converted(const std::string& file, const std::string& usual = "checkers") {
  return json::parse(Type({"convert", "-", "--json", "--game", usual}, file).out);
}

TEST(NationalFiles, TheTagsNameTheGame) {
  for (const auto& [tag, game] : {std::pair(R"([GameType "25"])", "russian"),
                                  {R"([GameType "26,W,8,8,A0,0"])", "brazilian"},
                                  {R"([Variant "Russian checkers"])", "russian"},
                                  {R"([Variant "Brazilian"])", "brazilian"}}) {
    const json read = Converted(std::string(tag) + " 1. c3-d4 f6-e5 2-0");
    EXPECT_EQ(read["game"], game) << tag;
    EXPECT_EQ(read["moves"], json({"c3-d4", "f6-e5"})) << tag;
    EXPECT_EQ(read["result"]["winners"], json({"white"})) << tag;
  }
  for (const std::string tag : {R"([GameType "23"])", R"([Variant "American Pool"])"})
    EXPECT_EQ(Converted(tag + " 11-15")["game"], "pool") << tag;
  EXPECT_EQ(Converted(R"([GameType "23,W,8,8,A0,0"] 1. c3-d4)")["moves"], json({"11-15"}));
}

TEST(NationalFiles, OneThatNamesNoGameNeedsTheFlag) {
  EXPECT_THAT(Converted("1. c3-d4 f6-e5")["problems"][0], HasSubstr("choose that game"));
  EXPECT_EQ(Converted("1. c3-d4 f6-e5", "brazilian")["game"], "brazilian");
}

TEST(NationalFiles, AreReadAsTheirPlayersWriteThem) {
  // "Иванов" and "хороший ход" in Windows-1251, with its letters for c and x in a move.
  const std::string file =
      "[GameType \"25\"]\r\n[White \"\xc8\xe2\xe0\xed\xee\xe2\"]\r\n[Result \"White wins\"]\r\n"
      "1.\xf1"
      "3-d4 fe5 {\xf5\xee\xf0\xee\xf8\xe8\xe9 \xf5\xee\xe4} 2.d4\xf5"
      "f6 g:e5!? 3.ab4(3.gh4) *";
  const json read =
      json::parse(Type({"convert", "-", "--json", "--encoding", "windows-1251"}, file).out);
  EXPECT_EQ(read["tags"]["White"], "Иванов");
  EXPECT_EQ(read["moves"], json({"c3-d4", "f6-e5", "d4:f6", "g7:e5", "a3-b4"}));
  EXPECT_EQ(read["result"]["winners"], json({"white"}));
  EXPECT_EQ(read["problems"], json::array());
}

TEST(NationalFiles, ALongCaptureMayBeItsEndsOrItsHops) {
  const std::string start = R"([GameType "25"] [FEN "W:W21:B17,10,4"] )";
  for (const char* capture : {"a3:e7", "a3xc5 c5xe7", "ae7"})
    EXPECT_EQ(Converted(start + capture)["moves"], json({"a3:c5:e7"})) << capture;
  const std::string written = Type({"convert", "-"}, start + "a3:e7").out;
  EXPECT_THAT(written, HasSubstr(R"([FEN "W:Wa3:Bb4,d6,h8"])"));
  EXPECT_EQ(Type({"convert", "-"}, written).out, written);
}

TEST(NationalHub, NumbersTheSquaresFromA1) {
  const std::string said = Type({"hub", "--hash", "1"},
                                "set-param name=variant value=russian\n"
                                "pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\"10-14 23-19\"\n"
                                "level depth=2\ngo think\nstop\n")
                               .out;
  EXPECT_THAT(said, HasSubstr("done move=14x23x19"));
}

json Analysed(const std::string& position, const std::string& moves) {
  return json::parse(Type({"analyze", "--game", "pool", "--position", position, "--moves", moves,
                           "--nodes", "300k", "--threads", "1", "--hash", "4", "--json"})
                         .out);
}

TEST(NationalTables, AnalysisSaysWhenACountCutsAWinShort) {
  // Three of the 13 moves are left, and the win takes six.
  const json late = Analysed("B:WK23:BK13,K20,K21",
                             "21-30 23-32 30-26 32-5 20-7 5-1 7-14 1-24 13-22 24-6 14-17 6-9 26-16 "
                             "9-6 22-25 6-9 16-12 9-13 17-14 13-31");
  EXPECT_EQ(late["outcome"], "win");
  EXPECT_EQ(late["by_rule"]["outcome"], "draw");

  const json fresh = Analysed(late["position"], "");
  EXPECT_EQ(fresh["plies"], 11);
  EXPECT_FALSE(fresh.contains("by_rule") || fresh.contains("rule_may_intervene"));
}

}  // namespace
}  // namespace crownhead::cli
