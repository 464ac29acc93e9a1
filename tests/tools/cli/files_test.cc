#include "platform/files.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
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

std::string Path(std::string_view name) { return absl::StrCat(testing::TempDir(), "/", name); }

std::string Contents(std::string_view name) { return Must(ReadFile(Path(name), 1 << 20)); }

Transcript Play(std::vector<std::string> flags, const std::string& input = "") {
  flags.insert(flags.begin(), {"play", "--hash", "1"});
  return Type(flags, input);
}

TEST(Convert, WritesOneObjectAGame) {
  const Transcript run = Type({"convert", "-", "--json"}, "[Event \"a\"] 11-15 22-18 15-22 1-0");
  const auto game = nlohmann::json::parse(run.out);
  EXPECT_EQ(game["tags"]["Event"], "a");
  EXPECT_EQ(game["moves"][2], "15x22");
  EXPECT_EQ(game["result"]["winners"][0], "black");
  EXPECT_EQ(game["position"], "W:W21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,22");
  EXPECT_TRUE(game["problems"].empty());
}

TEST(Convert, ReportsABadGameAndWritesTheRest) {
  const Transcript run = Type({"convert", "-"}, "9-13 *\n11-15 15-19 *\n9-14 *");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(
      run.err,
      HasSubstr(
          "standard input, line 2, game 2: move 1 (ply 2), '15-19': the piece on 15 is Black's"));
  EXPECT_THAT(run.out, AllOf(HasSubstr("9-13"), Not(HasSubstr("11-15")), HasSubstr("9-14")));
  EXPECT_THAT(Type({"convert", "-", "--check"}, "9-13 * 11-15 15-19").out,
              HasSubstr("2 games (1 bad)"));
}

TEST(Convert, NamesWhatIsWrongWithTheFile) {
  EXPECT_THAT(Type({"convert", Path("missing")}).err, HasSubstr("No such file"));
  EXPECT_THAT(Type({"convert", testing::TempDir()}).err, HasSubstr("Is a directory"));
  EXPECT_THAT(Type({"convert", "-"}, "Dear Sir").err, HasSubstr("holds no game"));
  EXPECT_THAT(Type({"convert", "-", "--number", "2"}, "9-13").err, HasSubstr("has no game 2"));
  EXPECT_EQ(Type({"convert"}).status, 2);
}

TEST(Convert, NamesOtherKindsOfFile) {
  for (const auto& [bytes, name] : {std::pair("\x1f\x8b\x08", "gzip"),
                                    {"PK\x03\x04", "zip"},
                                    {"<description>\nA trap\n<moves>\n11-15;.", "Raven's .rcf"}}) {
    EXPECT_THAT(Type({"convert", "-"}, bytes).err, HasSubstr(name));
    EXPECT_THAT(Type({"moves", "--positions", "-", "--encoding", "koi8-r"}, bytes).err,
                HasSubstr(name));
  }
}

TEST(Convert, CountsAWarningThatKeepsComing) {
  std::string file;
  for (int game = 0; game < 10; ++game) absl::StrAppend(&file, "9-14 22-18 remark", game, " *\n");
  EXPECT_THAT(
      Type({"convert", "-"}, file).err,
      AllOf(HasSubstr("game 3: warning"), Not(HasSubstr("game 4")), HasSubstr("7 more like this")));
}

TEST(Encoding, CanBeNamedWhereverAFileIsRead) {
  const std::string file =
      "[Event \"\312\353\363\341\"]\n[Black \"\317\345\360\342\373\351\"]\n[White "
      "\"\302\362\356\360\356\351\"]\n\n"
      "1. 9-14 {\365\356\360\356\370\350\351 \365\356\344} 22-18 *\n";
  EXPECT_THAT(Type({"convert", "-", "--encoding", "windows-1251"}, file).out,
              ContainsRegex("Клуб.*Первый.*Второй.*хороший ход"));
  EXPECT_THAT(
      Type({"analyze", "-", "--encoding", "cp1251", "--depth", "1", "--hash", "1"}, file).out,
      HasSubstr("Клуб"));
  EXPECT_THAT(
      Type({"review", "-", "--encoding", "cp1251", "--depth", "1", "--hash", "1"}, file).out,
      HasSubstr("Первый"));
  EXPECT_THAT(Type({"moves", "--positions", "-", "--encoding", "cp1251"}, "\312\353\363\341").err,
              HasSubstr("Клуб"));
  Must(WriteFileAtomically(Path("cyrillic"), file));
  Play({"--resume", Path("cyrillic"), "--encoding", "cp1251", "--save", Path("unicode")}, "5-9\n");
  EXPECT_THAT(Contents("unicode"), HasSubstr("Клуб"));
  const Transcript unknown = Type({"convert", "-", "--encoding", "klingon"}, file);
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("no encoding 'klingon'"));
}

TEST(Positions, AreTakenAsPeoplePasteThem) {
  const std::vector<std::string> two = {"W:WK23,K27:B12,K28", "B:W18,K31:B9,K10"};
  for (const auto& [file, expected] : std::vector<std::pair<std::string, std::vector<std::string>>>{
           {"[FEN \"W:WK23,K27:B12,K28\"] *\n[FEN \"B:W18,K31:B9,K10\"] *\n", two},
           {"[FEN \"W:WK23,K27:B12,K28\"]\n*\nB:W18,K31:B9,K10\n", two},
           {"Problems\n[Event \"a\"]\n[FEN \"W:WK23,K27:B12,K28\"]\n1. 27-32 0-1\n\n[FEN "
            "\"B:W18,K31:B9,K10\"]",
            two},
           {"[FEN \"W:WK23,K27:B12,K28\"] 0-1\n[FEN \"B:W18,K31:B9,K10\"] {b} *\n", two},
           {"1. 11-15 *", {"W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15"}},
           {"B:W21,22,K30:B1,2,K9:H0:F1\n", {"B:W21,22,K30:B1,2,K9"}},
           {"```\n\033[1mW:W30\033[0m\nW::B1\n```\n", {"W:W30:B", "W:W:B1"}}}) {
    const Transcript run =
        Type({"analyze", "--positions", "-", "--depth", "1", "--hash", "1", "--json"}, file);
    std::vector<std::string> positions;
    for (const std::string_view line : absl::StrSplit(run.out, '\n', absl::SkipEmpty()))
      positions.push_back(nlohmann::json::parse(line).value("position", ""));
    EXPECT_EQ(positions, expected) << file << run.err;
  }
  EXPECT_THAT(Type({"bench", "--positions", "-", "--depth", "2", "--hash", "1", "--json"},
                   "[Event \"a\"]\n[FEN \"B:W21-24:B1-4\"] *\n[Event \"b\"] 11-15 *")
                  .out,
              HasSubstr("\"positions\":2"));
  EXPECT_THAT(Type({"moves", "--positions", "-"}, "[Variant \"flying\"] *").err,
              HasSubstr("a game of flying"));
}

TEST(AnalyzeFile, TakesAGameAndAPlyOrEveryProblem) {
  const std::string file =
      "9-13 * 11-15 22-18 15x22 * [FEN \"B:W18:B15\"] 15x22 * [Variant \"tictactoe\"] b2 b1 *";
  EXPECT_THAT(
      Type({"analyze", "-", "--number", "2", "--ply", "2", "--depth", "2", "--hash", "1"}, file)
          .out,
      AllOf(HasSubstr("Game 2, after 2 plies"), HasSubstr("Best move: 15x22")));
  EXPECT_THAT(Type({"analyze", "-", "--depth", "2", "--hash", "1"}, file).out,
              ContainsRegex("Game 3, after 0 plies.*wins in 1.*Game 4.*X wins in 5"));
  EXPECT_THAT(Type({"analyze", "-", "--number", "1", "--ply", "9"}, file).err,
              HasSubstr("only 1 plies"));
}

TEST(SavedGame, EveryGameResumesWhereItStopped) {
  for (const auto& [game, move] : {std::pair("checkers", "11-15"),
                                   {"flying", "11-15"},
                                   {"super", "d3-e4"},
                                   {"super-partners", "d3-e4"},
                                   {"tictactoe", "b2"},
                                   {"tictactoe-dynamic", "b2"}}) {
    const auto record = [](const Transcript& run) {
      return run.out.substr(run.out.find("Moves: "));
    };
    const Transcript first = Play({"--game", game, "--level", "2", "--save", Path(game)},
                                  absl::StrCat(move, "\nrecord\n"));
    const Transcript second = Play({"--resume", Path(game)}, "record\n");
    EXPECT_EQ(record(second), record(first));
    EXPECT_THAT(second.out, HasSubstr("at level 2"));
    EXPECT_THAT(Play({"--resume", Path(game)}, "undo\nrecord\n").out, HasSubstr("Moves: none"));
  }
}

TEST(SavedGame, KeepsEachGameOfARunAndHowItEnded) {
  Play({"--human", "both", "--save", Path("sitting")}, "11-15\nresign\nnew\n9-13\ndraw\nyes\n");
  EXPECT_THAT(Contents("sitting"),
              ContainsRegex("\"1-0\".*White resigned.*11-15 \\*.*\"1/2-1/2\".*9-13 \\*"));
  EXPECT_THAT(Play({"--resume", Path("sitting")}, "undo\n22-18\n").out,
              ContainsRegex("Draw: agreed.*White plays 22-18"));
  EXPECT_THAT(Contents("sitting"), ContainsRegex("11-15 \\*.*9-13 22-18 \\*"));
}

TEST(SavedGame, NeverReplacesSomeoneElsesFile) {
  const std::string text = "11-15 {My own notes} 22-18";
  Must(WriteFileAtomically(Path("notes"), text));
  EXPECT_THAT(Play({"--save", Path("notes")}).err, HasSubstr("exists already"));
  EXPECT_THAT(Play({"--resume", Path("notes")}, "15x22\n").out, HasSubstr("Black plays 15x22"));
  EXPECT_EQ(Contents("notes"), text);
}

TEST(SavedGame, AFailedSaveIsReportedAndTheGameGoesOn) {
  Must(WriteFileAtomically(Path("file"), ""));
  const Transcript run = Play({"--save", Path("file/game")}, "11-15\n");
  EXPECT_THAT(run.out, HasSubstr("White plays"));
  EXPECT_THAT(run.err, HasSubstr("Not a directory"));
  EXPECT_EQ(run.status, 1);
}

}  // namespace
}  // namespace crownhead::cli
