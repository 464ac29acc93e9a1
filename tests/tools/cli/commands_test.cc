#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_split.h"
#include "eval/checkers/weights_file.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "tests/folders.h"
#include "tests/tools/cli/user.h"

namespace crownhead::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

std::vector<json> Objects(const Transcript& run) {
  std::vector<json> objects;
  for (const std::string_view line : absl::StrSplit(run.out, '\n', absl::SkipEmpty())) {
    objects.push_back(json::parse(line));
  }
  return objects;
}

// The one object that a command prints under --json.
json Answer(std::vector<std::string> words) {
  words.emplace_back("--json");
  const Transcript run = Type(words);
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(Objects(run).size(), 1U);
  return Objects(run).at(0);
}

TEST(Moves, ListsEachMoveWithItsPosition) {
  EXPECT_EQ(Answer({"moves", "--position", "b:wk32:b12,4."}), json::parse(R"({
    "position": "B:WK32:B4,12", "to_move": "black", "result": null,
    "moves": [{"move": "4-8", "position": "W:WK32:B8,12"},
              {"move": "12-16", "position": "W:WK32:B4,16"}]})"));
  EXPECT_THAT(Type({"moves", "--moves", "11-15 22-18"}).out, HasSubstr("Black to move.\n  15x22 "));
}

TEST(Moves, GivesTheResultOfAFinishedGame) {
  const json won = Answer({"moves", "--position", "B:W18:B15", "--moves", "15x22"});
  EXPECT_EQ(won["moves"], json::array());
  EXPECT_EQ(won["result"],
            json::parse(R"({"winners": ["black"], "reason": "White has no pieces left"})"));
  const json drawn = Answer(
      {"moves", "--position", "B:WK32:BK1", "--moves", "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32"});
  EXPECT_EQ(drawn["result"]["winners"], json::array());
}

TEST(Moves, AWarningStaysOutOfTheAnswer) {
  const Transcript run = Type({"moves", "--position", "B:W21:B30", "--json"});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(Objects(run).at(0)["position"], "B:W21:BK30");
  EXPECT_THAT(run.err, HasSubstr("warning: Black's man on 30"));
}

TEST(Positions, ABadLineCostsOnlyItself) {
  const Transcript run = Type({"moves", "--positions", "-", "--json"},
                              "# Endings\r\nB:W21:B1\r\n\r\nB:W99:B1\r\n[FEN \"W:W22:B2.\"]");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("standard input, line 4: square 99 is off the board"));
  const std::vector<json> answers = Objects(run);
  ASSERT_EQ(answers.size(), 3U);
  EXPECT_EQ(answers[0]["position"], "B:W21:B1");
  EXPECT_EQ(answers[1]["line"], 4);
  EXPECT_EQ(answers[2]["position"], "W:W22:B2");
}

TEST(Perft, CountsDividesAndSeparatesRoutes) {
  EXPECT_EQ(Answer({"perft", "--depth", "7"})["nodes"], 179740);
  EXPECT_EQ(Answer({"perft", "--depth", "0", "--divide"})["nodes"], 1);
  EXPECT_EQ(Answer({"perft", "--depth", "2", "--divide"})["moves"][6],
            json::parse(R"({"move": "12-16", "nodes": 7})"));
  const json ring = Answer(
      {"perft", "--depth", "2", "--routes", "--divide", "--position", "B:W6,7,14,15,K32:BK2"});
  EXPECT_EQ(ring["moves"], json::parse(R"([{"move": "2x9x18x11x2", "nodes": 4}])"));
  EXPECT_THAT(Type({"--game", "flying", "perft", "--depth", "9"}).out,
              HasSubstr(" 3963671 leaves"));
}

TEST(Analyze, GivesLinesAndNoOutcomeWithoutAProof) {
  const json answer = Answer({"analyze", "--depth", "8", "--lines", "all", "--threads", "2"});
  EXPECT_EQ(answer["depth"], 8);
  EXPECT_GT(answer["nodes"], 0);
  EXPECT_GT(answer["seconds"], 0);
  EXPECT_EQ(answer.at("outcome"), nullptr);
  EXPECT_EQ(answer.at("plies"), nullptr);
  ASSERT_EQ(answer["lines"].size(), 7U);
  EXPECT_EQ(answer["lines"][0]["move"], answer["best_move"]);
  EXPECT_EQ(answer["lines"][0]["pv"][0], answer["best_move"]);
}

TEST(Analyze, ReportsAProof) {
  const json answer = Answer({"analyze", "--position", "W:WK4:BK15,K16", "--tablebases", "off"});
  EXPECT_EQ(answer["outcome"], "loss");
  EXPECT_EQ(answer["source"], "search");
  EXPECT_EQ(answer["lines"][0]["pv"].size(), answer["plies"]);
  EXPECT_EQ(answer["lines"][0]["score"], answer["plies"].get<int>() - 10000);
  EXPECT_THAT(Type({"analyze", "--position", "B:W18:B15", "--tablebases", "off"}).out,
              HasSubstr("Proved by search: Black wins in 1 ply."));
}

TEST(Analyze, GivesChancesBesideTheScore) {
  const auto chances = [](const char* position) {
    return Answer({"analyze", "--position", position, "--depth", "4"})["lines"][0]["chances"];
  };
  EXPECT_GT(chances("B:W21-32:B1-12")["draw"], 0.5);
  EXPECT_GT(chances("W:W21-29:B1-12")["loss"], 0.9);
  EXPECT_EQ(chances("B:W18:B15"), json({{"win", 1}, {"draw", 0}, {"loss", 0}}));
}

TEST(Analyze, OtherWeightsBringTheirOwnChances) {
  const auto weights =
      std::make_unique<checkers::Weights>(ShippedWeights(checkers::EnglishRules()));
  weights->even_win = 1000;
  const std::string file = FreshFolder() / "drawish.weights";
  ASSERT_TRUE(WriteFileAtomically(file, FormatWeights(*weights, "checkers")).ok());
  EXPECT_EQ(Answer({"analyze", "--depth", "4", "--weights", file})["lines"][0]["chances"]["draw"],
            1);
}

TEST(Analyze, AFinishedGameHasNoBestMove) {
  EXPECT_EQ(Answer({"analyze", "--position", "W:W5:B1"}).at("best_move"), nullptr);
  EXPECT_THAT(Type({"analyze", "--position", "W:W5:B1"}).out,
              HasSubstr("Black wins: White cannot move."));
}

TEST(Analyze, AnAnswerDoesNotDependOnTheOnesBefore) {
  const std::vector<json> answers =
      Objects(Type({"analyze", "--positions", "-", "--depth", "9", "--threads", "1", "--json"},
                   "B:W21-32:B1-12\nB:W21-32:B1-12\n"));
  ASSERT_EQ(answers.size(), 2U);
  EXPECT_EQ(answers[0]["nodes"], answers[1]["nodes"]);
}

TEST(Analyze, PrintsTheBoardAndATableInPlainText) {
  const std::string out = Type({"analyze", "--depth", "3"}).out;
  EXPECT_THAT(out, testing::ContainsRegex("\\(b\\).*depth +score +win draw loss +nodes +speed "
                                          "+time +line\n +1 .*\n +3 .*Best move: "));
  EXPECT_THAT(out, Not(HasSubstr("\033")));
}

TEST(Analyze, LooksUpEveryMoveOfASolvedGame) {
  const json answer = Answer({"analyze", "--game", "tictactoe", "--moves", "b2", "--depth", "1"});
  EXPECT_EQ(answer["outcome"], "draw");
  EXPECT_EQ(answer["source"], "table");
  ASSERT_EQ(answer["lines"].size(), 8U);
  EXPECT_EQ(answer["lines"][7]["outcome"], "loss");
  EXPECT_EQ(answer["lines"][7]["plies"], 6);
  EXPECT_EQ(answer["lines"][7]["score"], -9994);
  EXPECT_THAT(Type({"analyze", "--game", "tictactoe", "--moves", "b2"}).out,
              HasSubstr(" |a2            4|b2*           5|c2            6|\n"
                        " |  loses in 6   |       X       |  loses in 6   |\n"));
}

TEST(Solve, CountsAndExports) {
  const json lines = Answer({"solve", "--game", "tictactoe-dynamic", "--adjacent", "lines"});
  EXPECT_EQ(lines["positions"], 5390);
  EXPECT_EQ(lines["openings"][0], json::parse(R"({"move": "b2", "outcome": "win", "plies": 9})"));
  EXPECT_THAT(Type({"solve"}).out, HasSubstr("255,168"));
  EXPECT_EQ(Objects(Type({"solve", "--export", "json"})).size(), 5478U);
  const std::string csv = Type({"solve", "--export", "csv"}).out;
  EXPECT_THAT(
      csv, testing::StartsWith("position,to_move,outcome,plies,best_move\n.../.../... x,x,draw,,"));
  EXPECT_THAT(csv, HasSubstr("\nxx./oo./... x,x,win,1,c3\n"));
}

TEST(Bench, HasASignatureOnlyWhenItIsRepeatable) {
  const std::vector<json> runs =
      Objects(Type({"bench", "--depth", "7", "--threads", "2", "--json"}));
  ASSERT_EQ(runs.size(), 2U);
  EXPECT_EQ(runs[0]["signature"], Answer({"bench", "--depth", "7", "--cpu", "portable"})["nodes"]);
  EXPECT_EQ(runs[0]["depths"].size(), 7U);
  EXPECT_EQ(runs[0]["depths"][6]["nodes"], runs[0]["nodes"]);
  EXPECT_GT(runs[0]["depths"][6]["branching"], 1);
  EXPECT_EQ(runs[1]["threads"], 2);
  EXPECT_EQ(runs[1].at("signature"), nullptr);
}

TEST(Match, ReportsTheFirstPlayersLead) {
  const json answer = Answer({"match", "--first", "depth=5", "--second", "random", "--games", "10",
                              "--hash", "1", "--seed", "1"});
  EXPECT_EQ(answer["games"], 10);
  EXPECT_GE(answer["wins"], 9);
  EXPECT_GT(answer["elo_low"], 0);
}

TEST(Match, SettingsOverrideTheSharedFlags) {
  const json answer =
      Answer({"match", "--depth", "2", "--second", "depth=1,quiescence=off", "--openings", "ballot",
              "--games", "4", "--hash", "1", "--seed", "1", "--tablebases", "off"});
  EXPECT_EQ(answer["first"]["mean_depth"], 2);
  EXPECT_EQ(answer["second"]["mean_depth"], 1);
}

TEST(Match, SaysWhenTheOpeningsRunOut) {
  const Transcript run = Type(
      {"match", "--depth", "1", "--opening-plies", "1", "--openings", "random", "--hash", "1"});
  EXPECT_THAT(run.err, HasSubstr("ran out after 14 games"));
  EXPECT_THAT(run.out, HasSubstr("Games:  14 "));
}

}  // namespace
}  // namespace crownhead::cli
