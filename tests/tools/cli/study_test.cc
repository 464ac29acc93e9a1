// `problems`, `practice` and `analyze --explain`, as people and scripts use them.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_split.h"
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
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kShot =
    R"([Event "A shot"][Result "1-0"][FEN "B:WK10,K11,K13:BK17,K18,K23"] *
)";

std::vector<json> ObjectsOf(const Transcript& run) {
  std::vector<json> objects;
  for (const std::string_view line : absl::StrSplit(run.out, '\n', absl::SkipEmpty()))
    objects.push_back(json::parse(line));
  return objects;
}

class Practice : public testing::Test {
 protected:
  Transcript Run(std::vector<std::string> words, const std::string& input) const {
    words.insert(words.begin(),
                 {"practice", "--progress", progress_, "--nodes", "60k", "--hash", "2"});
    return Type(words, input);
  }

  std::string FileOf(std::string_view text) const {
    Must(WriteFileAtomically(folder_ / "a.pdn", text));
    return (folder_ / "a.pdn").string();
  }

  const std::filesystem::path folder_ = FreshFolder();
  const std::string progress_ = (folder_ / "progress.json").string();
};

TEST(Problems, GivesEachAVerdictAndGoesOnPastABadOne) {
  const std::string file = std::string(kShot) + R"(
[Result "1/2-1/2"][FEN "W:WK23,K27:B12,K28"] 1. 27-24 *
[Result "1-0"][FEN "B:W21-32:B1-12"] *
[Result "1-0"][FEN "B:W99:B1"] *
[FEN "B:WK32:BK1"] *)";
  std::vector<std::string> words = {"problems",  "-", "--nodes", "50k",
                                    "--threads", "2", "--hash",  "2"};
  EXPECT_THAT(Type(words, file).out, HasSubstr("1 wrong (number 2) and 1 unproved"));
  words.emplace_back("--json");
  const Transcript run = Type(words, file);
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("game 4"));
  const std::vector<json> answers = ObjectsOf(run);
  ASSERT_EQ(answers.size(), 5U);
  std::vector<std::string> verdicts;
  verdicts.reserve(answers.size());
  for (json answer : answers) {
    verdicts.push_back(
        json{answer["number"], answer["recorded"], answer["outcome"], answer["verdict"]}.dump());
  }
  EXPECT_THAT(verdicts,
              testing::ElementsAre(R"([1,"win","win","sound"])", R"([2,"draw","win","wrong"])",
                                   R"([3,"win",null,"unproved"])", "[4,null,null,null]",
                                   R"([5,null,"draw","sound"])"));
  EXPECT_EQ(answers[0]["keys"].dump(), R"(["18-14"])");
  EXPECT_EQ(answers[1]["bad_solution"], "27-24");
  EXPECT_EQ(answers[2]["keys"].dump(), "[]");
  EXPECT_EQ(answers[4]["keys"].size(), 2U);
}

TEST(Analyze, ExplainsAProvedWin) {
  const Transcript run =
      Type({"analyze", "--position", "W:WK23,K27:B12,K28", "--explain", "--json"});
  const json line = ObjectsOf(run).at(0)["explanation"];
  EXPECT_EQ(line["moves"].size(), 57U);
  EXPECT_EQ(line["result"]["winners"].dump(), R"(["white"])");
  EXPECT_THAT(Type({"analyze", "--position", "W:WK23,K27:B12,K28", "--explain"}).out,
              testing::AllOf(HasSubstr("In words: "), HasSubstr("! marks"), HasSubstr("  Or ")));
}

TEST_F(Practice, HidesTheSolutionAndBringsAMissBack) {
  const Transcript first =
      Run({FileOf(kShot), "--today", "2027-01-01"}, "hint\n1-2\n23-27\nquit\n");
  EXPECT_EQ(first.status, 0);
  EXPECT_THAT(first.out, HasSubstr("Black to move and win."));
  EXPECT_THAT(first.out, HasSubstr("Not played: "));
  EXPECT_THAT(first.out, HasSubstr("taken back"));
  EXPECT_THAT(first.out, Not(HasSubstr("18-14")));
  EXPECT_THAT(Run({FileOf(kShot), "--today", "2027-01-01"}, "").out, HasSubstr("--again"));

  const std::vector<json> events =
      ObjectsOf(Run({"--today", "2027-01-02", "--json"}, "18-14\n14x16\n"));
  ASSERT_EQ(events.size(), 6U);
  EXPECT_EQ(events[0]["puzzle"]["title"], "A shot");
  EXPECT_EQ(events[1]["replies"].dump(), R"(["13x22"])");
  EXPECT_EQ(events[2]["judgement"], "solved");
  EXPECT_EQ(events[3]["due"], "2027-01-05");
  EXPECT_EQ(events[4]["puzzle"]["grade"], 1);
  EXPECT_THAT(Run({FileOf(kShot), "--again"}, "solution\n").out, HasSubstr("18-14"));
}

TEST_F(Practice, PosesAPlayersOwnMistakes) {
  const std::string file =
      FileOf(R"([Black "Ann"][White "Bob"][FEN "W:WK23,K27:B12,K28"] 1... 27-24 *)");
  const std::vector<json> events =
      ObjectsOf(Run({file, "--player", "bob", "--json"}, "27-24\n27-32\n"));
  EXPECT_EQ(events.at(0)["puzzle"]["played"], "27-24");
  EXPECT_EQ(events.at(1)["judgement"], "wrong");
  EXPECT_EQ(events.at(2)["judgement"], "solved");
  EXPECT_EQ(events.at(3)["result"], "missed");
  EXPECT_THAT(Run({file, "--player", "ann"}, "").out, HasSubstr("nothing to practise"));
  EXPECT_THAT(Run({file, "--player", "cy"}, "").err, HasSubstr("no game has a player named"));
}

TEST_F(Practice, NeverReplacesProgressThatItCannotRead) {
  for (const std::string text : {R"({"version": 2, "puzzles": []})", R"({"version": 1, "puz)"}) {
    Must(WriteFileAtomically(progress_, text));
    const Transcript run = Run({}, "solution\n");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("left as it is"));
    EXPECT_EQ(Must(ReadFile(progress_, 100)), text);
  }
}

}  // namespace
}  // namespace crownhead::cli
