#include <filesystem>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "tests/folders.h"
#include "tests/support.h"
#include "tests/tools/cli/user.h"

namespace crownhead::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// The first three reach one position, by two orders of moves.
constexpr char kGames[] = R"(
[Black "Ames, B."] [White "Müller"] [Date "1951.03.02"] [Result "1-0"] 11-15 23-19 8-11 22-17 4-8
[Black "MÜLLER, K."] [White "B Ames"] [Event "Open 1962"] [Result "1/2-1/2"] 11-15 22-17 8-11 23-19 4-8
[Black "Иванов"] [White "James"] [Date "02/03/1970"] 11-15 23-19 8-11 22-17 11-16 *
[Black "James"] [White "Ames, B."] [Result "0-1"] 11-15 22-18 15x22 25x18 8-11
)";

Transcript Explore(std::vector<std::string> words, const std::string& pdn = kGames) {
  words.insert(words.begin(), {"explore", "-", "--depth", "2", "--hash", "1"});
  return Type(words, pdn);
}

json Explored(std::vector<std::string> words, const std::string& pdn = kGames) {
  words.emplace_back("--json");
  return json::parse(Explore(words, pdn).out);
}

TEST(Explore, TranspositionsCountTogether) {
  const json found = Explored({"--moves", "11-15 22-17 8-11 23-19"});
  EXPECT_EQ(found["games"], 3);
  ASSERT_EQ(found["moves"].size(), 2);
  const json& first = found["moves"][0];
  EXPECT_EQ(first["move"], "4-8");
  EXPECT_EQ((json{first["games"], first["black"], first["white"], first["draws"]}),
            (json{2, 1, 0, 1}));
  EXPECT_EQ(first["opening"], "Old Fourteenth");
  EXPECT_TRUE(first["score"].is_number());
  EXPECT_EQ(found["moves"][1]["opening"], "Glasgow");
  EXPECT_EQ(found["moves"][1]["unfinished"], 1);
  const json by_position = Explored({"--position", found["position"]});
  EXPECT_EQ(by_position["moves"], found["moves"]);
}

TEST(Explore, APositionAfterCapturesIsFoundAndSoIsTheMoveThatCaptures) {
  EXPECT_EQ(Explored({"--moves", "11-15 22-18 15x22"})["moves"][0]["move"], "25x18");
  const json ended = Explored({"--moves", "11-15 22-18 15x22 25x18 8-11"});
  EXPECT_EQ(ended["white"], 1);
  EXPECT_EQ(ended["opening"], "Single Corner");
  EXPECT_TRUE(ended["moves"].empty());
  EXPECT_FALSE(ended["unplayed"].empty());
}

TEST(Explore, AGameThatComesBackCountsOnce) {
  const json found = Explored({"--position", "B:WK32:BK1"},
                              R"([FEN "B:WK32:BK1"] 1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32 1-6 *
                  [Event ""] 11-15 /FEN "B:WK32:BK1"/ 1-6 *)");
  EXPECT_EQ(found["games"], 2);
  EXPECT_EQ(found["moves"][0]["move"], "1-6");
  EXPECT_EQ(found["moves"][0]["games"], 2);
  EXPECT_EQ(found["moves"][1]["games"], 1);
}

TEST(Explore, FiltersByPlayerColourAndYear) {
  EXPECT_EQ(Explored({"--player", "ames"})["games"], 3);
  EXPECT_EQ(Explored({"--player", "B. Ames", "--colour", "White"})["games"], 2);
  EXPECT_EQ(Explored({"--player", "müller"})["games"], 2);
  EXPECT_EQ(Explored({"--player", "иванов"})["games"], 1);
  EXPECT_EQ(Explored({"--year", "1962"})["games"], 1);
  EXPECT_EQ(Explored({"--year", "1960-"})["games"], 2);
  EXPECT_EQ(Explored({"--year", "-1962", "--player", "ames"})["games"], 2);
  EXPECT_THAT(Explore({"--year", "1950-1959"}).out, HasSubstr("1 game with no year"));
  EXPECT_THAT(Explore({"--year", "62"}).err, HasSubstr("1950-1959"));
  EXPECT_THAT(Explore({"--colour", "white"}).err, HasSubstr("name one"));
  EXPECT_THAT(Explore({"--player", "a", "--colour", "wite"}).err, HasSubstr("did you mean white"));
}

TEST(Explore, ListsAndWritesTheGamesOfSeveralFiles) {
  const std::filesystem::path folder = FreshFolder();
  const std::string one = folder / "one.pdn";
  const std::string two = folder / "two.pdn";
  const std::string out = folder / "out.pdn";
  Must(WriteFileAtomically(one, kGames));
  Must(WriteFileAtomically(two, "[Date \"2001\"] 11-15 22-18 {Mine} *"));
  const json list =
      Explored({one, two, "--moves", "11-15 22-18", "--list", "--output", out})["list"];
  ASSERT_EQ(list.size(), 3);
  EXPECT_EQ(list[0]["file"], two);
  EXPECT_EQ(list[2]["number"], 4);
  EXPECT_EQ(list[2]["move"], "15x22");
  EXPECT_THAT(Must(ReadFile(out, 10'000)), AllOf(HasSubstr("{Mine}"), Not(HasSubstr("1951"))));
  EXPECT_THAT(Explore({one, two, "--output", one}).err, HasSubstr("would overwrite its input"));
}

TEST(Explore, TakesItsGameFromTheFileAndLeavesOutTheRest) {
  constexpr char kMixed[] =
      "[Variant \"super\"] [Winners \"blue\"] [Red \"a\x1b[2Jb\"] d3-e4 *\n"
      "[Event \"\"] 11-15 *\n[Event \"\"] 11-12 *";
  const json found = Explored({}, kMixed);
  EXPECT_EQ(found["moves"][0]["blue"], 1);
  EXPECT_EQ(found["bad_games"], 1);
  const Transcript run = Explore({"--game", "checkers"}, kMixed);
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, AllOf(HasSubstr("11-15 "), HasSubstr("1 game with other rules")));
  EXPECT_THAT(Explore({}, kMixed).out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(Explore({}, "").err, HasSubstr("holds no game"));
}

}  // namespace
}  // namespace crownhead::cli
