// Saved runs of `bench`: comparing and plotting them.

#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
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

constexpr std::string_view kBefore =
    R"({"game":"checkers","adjacent":null,"algorithm":null,"positions":12,"threads":1,"hash":64,)"
    R"("cpu":"popcnt","depth":2,"nodes":400,"seconds":4.0,"signature":400,"depths":[)"
    R"({"depth":1,"nodes":100,"seconds":0.1},{"depth":2,"nodes":400,"seconds":4.0}]})"
    "\n";

std::string Saved(std::string_view text) {
  const std::string path = FreshFolder() / "runs.json";
  EXPECT_TRUE(WriteFileAtomically(path, text).ok());
  return path;
}

Transcript Bench(std::vector<std::string> flags, const std::string& input = "") {
  flags.insert(flags.begin(), "bench");
  return Type(flags, input);
}

TEST(Bench, ComparesOneSavedRunWithAnother) {
  const std::string after = absl::StrReplaceAll(kBefore, {{"400", "200"}, {"4.0", "1.0"}});
  const std::vector<std::string> flags = {"--load", "-", "--compare", Saved(kBefore)};
  EXPECT_THAT(Bench(flags, after).out,
              HasSubstr("2.00 times the nodes a second, and 4.00 times as fast to the same "
                        "depth\nUp to depth 2, the two searched different nodes."));
  EXPECT_THAT(Bench(flags, std::string(kBefore)).out, HasSubstr("searched the same nodes"));
}

TEST(Bench, ComparesThisBuildWithASavedRun) {
  const std::string file = Saved(Bench({"--depth", "4", "--hash", "1", "--json"}).out);
  const auto compared = [&file](const char* evaluation) {
    return json::parse(
        Bench({"--depth", "5", "--hash", "1", "--eval", evaluation, "--compare", file, "--json"})
            .out)["compared"];
  };
  EXPECT_EQ(compared("learned")["depth"], 4);
  EXPECT_EQ(compared("learned")["same_nodes"], true);
  EXPECT_EQ(compared("handwritten")["same_nodes"], false);
}

TEST(Bench, ComparesOnlyLikeWithLike) {
  const std::string file = Saved(Bench({"--moves", "11-15", "--depth", "2", "--json"}).out);
  const Transcript run = Bench({"--moves", "9-13", "--compare", file});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("has no run of checkers, 1 thread on the same positions"));
}

TEST(Bench, ReadsRunsHoweverTheyWereSaved) {
  const Transcript clean = Bench({"--load", "-"}, std::string(kBefore));
  EXPECT_THAT(clean.out, HasSubstr("Signature: 400"));
  const json run = json::parse(kBefore);
  std::string utf16 = "\xff\xfe";
  for (const char letter : kBefore) utf16 += {letter, '\0'};
  for (const std::string& text : {run.dump(2), json::array({run}).dump(), utf16,
                                  absl::StrCat("\xef\xbb\xbf", run.dump(), "\r\n\r\n")}) {
    EXPECT_EQ(Bench({"--load", "-"}, text).out, clean.out) << text;
  }
}

TEST(Bench, NamesWhatIsWrongWithASavedRun) {
  const auto error = [](std::string_view from, std::string_view to) {
    const Transcript run =
        Bench({"--load", "-"}, absl::StrCat(kBefore, absl::StrReplaceAll(kBefore, {{from, to}})));
    EXPECT_EQ(run.status, 1);
    return run.err;
  };
  EXPECT_THAT(error("]}", ""), HasSubstr("line 2 does not start a whole JSON value"));
  EXPECT_THAT(error("threads", "ropes"),
              HasSubstr(R"(line 2 is not a run of 'bench --json': its "threads" is missing)"));
  EXPECT_THAT(error("0.1", "-0.1"), HasSubstr(R"("seconds" is not valid)"));
  EXPECT_THAT(error(R"("depth":1)", R"("depth":3)"), HasSubstr(R"("depth" is not valid)"));
  EXPECT_THAT(error("checkers", "<script>"), HasSubstr("'<script>'"));
  EXPECT_THAT(Bench({"--load", "-"}, "\n").err, HasSubstr("holds no runs"));
}

TEST(Bench, PlotsTimeOnALogarithmicScale) {
  const std::string plot = FreshFolder("plots") / "depth.svg";
  ASSERT_EQ(Bench({"--load", Saved(kBefore), "--plot", plot}).status, 0);
  const std::string svg = Must(ReadFile(plot, 1 << 20));
  EXPECT_THAT(svg, HasSubstr(R"(y="409" text-anchor="end">100 ms<)"));
  EXPECT_THAT(svg, HasSubstr(R"(y="49" text-anchor="end">10 s<)"));
  EXPECT_THAT(svg, HasSubstr(R"(points="70.0,405.0 600.0,116.6 ")"));
}

TEST(Bench, PlotsACurveForEachAlgorithmAndThreadCount) {
  const std::string plot = FreshFolder() / "depth.svg";
  ASSERT_EQ(Bench({"--game", "super", "--algorithm", "all", "--threads", "2", "--depth", "2",
                   "--hash", "1", "--plot", plot})
                .status,
            0);
  const std::string svg = Must(ReadFile(plot, 1 << 20));
  const std::vector<std::string_view> parts = absl::StrSplit(svg, "<polyline");
  EXPECT_EQ(parts.size(), 1U + 8);
  EXPECT_THAT(svg, HasSubstr(">super, best-reply, 2 threads<"));
}

}  // namespace
}  // namespace crownhead::cli
