#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "tests/folders.h"
#include "tests/tools/cli/user.h"

namespace crownhead::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

Transcript Tablebase(const std::filesystem::path& folder, std::vector<std::string> words) {
  words.insert(words.begin(), "tablebase");
  words.insert(words.end(), {"--tablebases", folder});
  return Type(words);
}

TEST(Tablebase, SmallEndingsNeedNoSetUp) {
  for (const char* game : {"checkers", "flying"}) {
    const json answer =
        json::parse(Type({"analyze", "--game", game, "--position", "W:WK23,K27:B12,K28", "--depth",
                          "1", "--lines", "all", "--json"})
                        .out);
    EXPECT_EQ(answer["source"], "table");
    for (const json& line : answer["lines"])
      EXPECT_EQ(line["plies"].is_null(), line["outcome"] == "draw");
  }
  EXPECT_THAT(Type({"analyze", "--position", "W:WK23,K27:B12,K28"}).out,
              HasSubstr("From the table: White wins in 57 plies."));
  EXPECT_TRUE(json::parse(Type({"analyze", "--position", "W:WK23,K27:B12,K28", "--depth", "1",
                                "--tablebases", "off", "--json"})
                              .out)["outcome"]
                  .is_null());
}

TEST(Tablebase, ABuildSaysWhatItExpectsAndRedoesOnlyWhatIsBad) {
  const std::filesystem::path folder = FreshFolder() / "new";
  const Transcript first =
      Tablebase(folder, {"build", "--pieces", "3", "--threads", "2", "--json"});
  EXPECT_THAT(first.err,
              AllOf(HasSubstr("Expect about"), HasSubstr("of memory"), HasSubstr("of disk")));
  EXPECT_EQ(json::parse(first.out)["built"], 9);

  std::filesystem::remove(folder / "checkers-2m-1m.wdl");
  std::fstream(folder / "checkers-2k-1k.dtm").seekp(-9, std::ios::end) << "damage";
  const Transcript damaged = Tablebase(folder, {"verify", "--pieces", "3"});
  EXPECT_EQ(damaged.status, 1);
  EXPECT_THAT(damaged.err, HasSubstr("checkers-2k-1k.dtm' is damaged"));

  const Transcript second = Tablebase(folder, {"build", "--pieces", "3", "--json"});
  EXPECT_EQ(json::parse(second.out)["built"], 2);
  EXPECT_THAT(second.err, HasSubstr("will be made again"));
  EXPECT_EQ(Tablebase(folder, {"verify", "--pieces", "3"}).status, 0);
}

TEST(Tablebase, ABadFileIsNamedAndTheAnalysisGoesOn) {
  const std::filesystem::path folder = FreshFolder();
  std::ofstream(folder / "checkers-3k-2k.wdl") << "CRWNTBL\n";
  const Transcript run = Type({"analyze", "--position", "B:WK1,K5:BK29,K30,K31", "--depth", "2",
                               "--tablebases", folder, "--json"});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, HasSubstr("checkers-3k-2k.wdl' is cut short, and is ignored"));
  EXPECT_TRUE(json::parse(run.out)["outcome"].is_null());
  EXPECT_EQ(Tablebase(folder, {"info"}).status, 1);
}

TEST(Tablebase, InfoAndSamplesComeFromTheTables) {
  const std::filesystem::path folder = FreshFolder();
  EXPECT_THAT(Tablebase(folder, {"info"}).out, AllOf(HasSubstr("built in"), HasSubstr(" 109 ")));
  const json slice = json::parse(Tablebase(folder, {"info", "--slice", "2K-2K", "--json"}).out);
  EXPECT_EQ(slice["wins"], 58361);
  const std::string position = json::parse(
      Tablebase(folder, {"sample", "--pieces", "4", "--count", "1", "--json"}).out)["position"];
  EXPECT_EQ(json::parse(Type({"analyze", "--position", position, "--json"}).out)["outcome"], "win");
}

TEST(Tablebase, BuildsChecksAndUsesThoseOfSuperCheckers) {
  const std::filesystem::path folder = FreshFolder();
  const auto run = [&](const std::string& action) {
    return Tablebase(folder, {action, "--game", "super-partners", "--pieces", "2"});
  };
  EXPECT_THAT(run("verify").err, HasSubstr("no sound table for"));
  EXPECT_THAT(run("build").out, HasSubstr("kept 0"));
  EXPECT_THAT(run("build").out, HasSubstr("Built 0 slices"));
  EXPECT_THAT(run("verify").out, HasSubstr("every value follows"));
  EXPECT_THAT(run("info").out, HasSubstr("1 built in"));
  EXPECT_THAT(Type({"analyze", "--game", "super-partners", "--position",
                    "red:red=Sd1:white=a8:blue=:black=", "--tablebases", folder})
                  .out,
              HasSubstr("From the table: Red"));
}

TEST(Tablebase, RefusalsNameTheCause) {
  const std::filesystem::path folder = FreshFolder();
  EXPECT_THAT(Tablebase(folder, {"build", "--slice", "2k-1k"}).err,
              HasSubstr("checkers-1k-1k.dtm"));
  EXPECT_THAT(Tablebase(folder, {"verify", "--slice", "3k-2k"}).err,
              HasSubstr("no sound table for 3k-2k"));
  EXPECT_THAT(Tablebase(folder, {"sample", "--pieces", "5"}).err,
              HasSubstr("there is no table for"));
  EXPECT_THAT(Tablebase(folder, {"biuld"}).err, HasSubstr("build"));
  EXPECT_THAT(Tablebase(folder, {"build", "--game", "tictactoe"}).err,
              HasSubstr("checkers, flying, super"));
  EXPECT_THAT(Tablebase(folder, {"plan", "--game", "super"}).err, HasSubstr("for the 8x8 games"));
  EXPECT_THAT(Tablebase(folder, {"build", "--slice", "1m3k-4k-part1"}).err,
              HasSubstr("lacks an input"));
  EXPECT_THAT(Tablebase(folder, {"build", "--slice", "2k-1k-part1"}).err,
              HasSubstr("one of the parts"));
  EXPECT_THAT(Tablebase(folder / "50%", {"plan"}).err, HasSubstr("make cannot name"));
  EXPECT_THAT(Type({"analyze", "--tablebases", folder / "missing"}).err,
              HasSubstr("there is no folder"));
  EXPECT_EQ(Tablebase(folder, {"build", "--pieces", "9"}).status, 2);
  EXPECT_EQ(Tablebase(folder, {}).status, 2);
}

}  // namespace

}  // namespace crownhead::cli
