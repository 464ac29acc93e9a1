#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "tests/support.h"
#include "tests/tools/cli/user.h"

namespace crownhead::cli {
namespace {

using testing::HasSubstr;

std::string Path(std::string_view name) { return absl::StrCat(testing::TempDir(), "/", name); }

std::string Contents(std::string_view name) { return Must(ReadFile(Path(name), 1 << 24)); }

std::set<std::string> Lines(const std::string& text) { return absl::StrSplit(text, '\n'); }

Transcript SelfPlay(std::string_view log, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(),
               {"selfplay", "--log", Path(log), "--games", "6", "--depth", "1", "--seed", "1"});
  return Type(flags);
}

TEST(SelfPlay, ShardsMergeIntoTheWhole) {
  SelfPlay("whole");
  SelfPlay("one", {"--shard", "1/2"});
  SelfPlay("two", {"--shard", "2/2", "--threads", "3"});
  EXPECT_EQ(Lines(Contents("whole")).size(), 8U);
  EXPECT_EQ(Lines(Contents("one") + Contents("two")), Lines(Contents("whole")));
}

TEST(SelfPlay, AKilledJobKeepsWhatItFinished) {
  SelfPlay("killed");
  const std::string whole = Contents("killed");
  Must(WriteFileAtomically(Path("killed"), whole.substr(0, whole.size() - 10)));
  EXPECT_THAT(SelfPlay("killed").out, HasSubstr("Played 1 game "));
  EXPECT_EQ(Contents("killed"), whole);
}

TEST(SelfPlay, LeavesOtherFilesAlone) {
  Must(WriteFileAtomically(Path("letter"), "Dear Sir"));
  EXPECT_THAT(SelfPlay("letter").err, HasSubstr("is not a self-play log of super"));
  EXPECT_EQ(Contents("letter"), "Dear Sir");
  EXPECT_THAT(SelfPlay("no/such/folder").err, HasSubstr("No such file"));
  EXPECT_EQ(SelfPlay("solved", {"--game", "tictactoe"}).status, 2);
}

TEST(Fit, TeachesABlankNetworkToBeatRandomPlay) {
  SelfPlay("blank", {"--game", "super-partners", "--weights", "blank", "--games", "150"});
  ASSERT_EQ(Type({"fit", "--game", "super-partners", "--log", Path("blank"), "--weights", "blank",
                  "--horizon", "1000", "--seed", "1", "--out", Path("fitted")})
                .err,
            "");
  const Transcript match = Type(
      {"match", "--game", "super-partners", "--first", "depth=1,weights=" + Path("fitted"),
       "--second", "random", "--games", "100", "--sprt", "0,200", "--seed", "1", "--hash", "1"});
  EXPECT_THAT(match.out, HasSubstr("+200 Elo is accepted"));
}

TEST(Fit, FineTuningLearnsFromEveryPosition) {
  SelfPlay("few");
  const auto positions = [](std::vector<std::string> more) {
    more.insert(more.begin(), {"fit", "--log", Path("few"), "--epochs", "1", "--seed", "1", "--out",
                               Path("unused"), "--json"});
    const std::string out = Type(more).out;
    return nlohmann::json::parse(out.substr(0, out.find('\n'))).at("positions").get<double>();
  };
  EXPECT_NEAR(positions({"--fine-tune"}) / positions({}), 3, 0.5);
}

TEST(SelfPlay, QuickGamesTeachTheSharesAndNotThePolicy) {
  Type({"selfplay", "--log", Path("quick"), "--quick", "--games", "20", "--seed", "1"});
  const Transcript run =
      Type({"fit", "--log", Path("quick"), "--epochs", "1", "--out", Path("unused"), "--json"});
  const auto last = nlohmann::json::parse(run.out.substr(run.out.find('\n')));
  EXPECT_LT(last["held_out_loss"], last["level_loss"]);
  EXPECT_EQ(last["move_loss"], nullptr);
  EXPECT_THAT(SelfPlay("unused", {"--quick"}).err, HasSubstr("takes no limit"));
}

TEST(Fit, MakesCheckersWeightsThatTheEngineTakes) {
  SelfPlay("flying", {"--game", "flying", "--weights", "blank", "--games", "100"});
  SelfPlay("flying-again",
           {"--game", "flying", "--weights", "blank", "--games", "100", "--threads", "3"});
  EXPECT_EQ(Lines(Contents("flying")), Lines(Contents("flying-again")));
  EXPECT_THAT(Contents("flying"), HasSubstr("=0 ")) << "the tables score some draws";
  EXPECT_THAT(Type({"fit", "--game", "flying", "--log", Path("flying"), "--weights", "blank",
                    "--epochs", "1", "--out", Path("small")})
                  .out,
              HasSubstr("Epoch 1: held-out loss"));

  const auto signature = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"bench", "--game", "flying", "--depth", "4"});
    const std::string out = Type(flags).out;
    return out.substr(out.find("Signature"));
  };
  EXPECT_EQ(
      std::set({signature({}), signature({"--eval", "learned"}),
                signature({"--eval", "handwritten"}), signature({"--weights", Path("small")})})
          .size(),
      3U);
  EXPECT_THAT(Type({"analyze", "--weights", Path("small")}).err,
              HasSubstr("not 'crownhead-network 1 flying'"));
  EXPECT_THAT(Type({"analyze", "--game", "super", "--eval", "handwritten"}).err,
              HasSubstr("super has no hand-written evaluation"));
}

TEST(Calibrate, ChangesTheChancesAndNotThePlay) {
  SelfPlay("unseen", {"--game", "checkers", "--games", "300"});
  const Transcript run = Type({"calibrate", "--log", Path("unseen"), "--out", Path("calibrated")});
  EXPECT_THAT(run.out, HasSubstr(" 21 to  24")) << run.err;
  const auto line = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(),
                 {"analyze", "--depth", "5", "--threads", "1", "--moves", "9-13", "--json"});
    return nlohmann::json::parse(Type(flags).out)["lines"][0];
  };
  EXPECT_EQ(line({"--weights", Path("calibrated")})["score"], line({})["score"]);
  EXPECT_NE(line({"--weights", Path("calibrated")})["chances"], line({})["chances"]);

  SelfPlay("single", {"--game", "checkers", "--games", "1"});
  EXPECT_THAT(Type({"calibrate", "--log", Path("single"), "--out", Path("unused")}).err,
              HasSubstr("too few games"));
}

Transcript Match(std::string_view log, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"match", "--first", "depth=3", "--second", "depth=1", "--games",
                               "10", "--hash", "1", "--seed", "1", "--log", Path(log)});
  return Type(flags);
}

TEST(MatchLog, ShardsMergeIntoTheWhole) {
  const std::string whole = Match("match").out;
  EXPECT_THAT(Match("first", {"--shard", "1/2"}).out, HasSubstr("Games:  6 "));
  EXPECT_THAT(Match("second", {"--shard", "2/2"}).out, HasSubstr("Games:  4 "));
  const std::string merged = Contents("second") + Contents("first");
  Must(WriteFileAtomically(Path("merged"), merged));
  EXPECT_EQ(Match("merged").out, whole);
  EXPECT_EQ(Contents("merged"), merged) << "nothing was played again";
}

TEST(MatchLog, AKilledMatchKeepsWhatItFinished) {
  const std::string whole = Match("cut").out;
  const std::string log = Contents("cut");
  const std::string kept = log.substr(0, log.rfind('\n', log.size() - 2) + 1);
  Must(WriteFileAtomically(Path("cut"), kept + "4 0.5"));
  EXPECT_EQ(Match("cut").out, whole);
  EXPECT_THAT(Contents("cut"), testing::StartsWith(kept));
  EXPECT_EQ(std::ranges::count(Contents("cut"), '\n'), 6);
}

TEST(MatchLog, IsNotMixedWithAnotherMatch) {
  Match("own");
  EXPECT_THAT(Match("own", {"--first", "depth=2"}).err,
              HasSubstr("is not a log of a match with these flags"));
  Must(WriteFileAtomically(Path("own"), Contents("own") + "7 1 1\n"));
  EXPECT_THAT(Match("own").err, HasSubstr("line 7"));
  EXPECT_THAT(Type({"match", "--shard", "1/2"}).err, HasSubstr("--shard needs --seed"));
}

TEST(Fit, NamesWhatIsWrongWithALog) {
  const auto error = [](std::string_view log) {
    Must(WriteFileAtomically(Path("bad"), log));
    return Type({"fit", "--log", Path("bad"), "--out", Path("unused")}).err;
  };
  EXPECT_THAT(error("crownhead-selfplay 1 super\n1 2 x\n"), HasSubstr("line 2"));
  EXPECT_THAT(error("crownhead-selfplay 1 super\n1 99\n"), HasSubstr("illegal move"));
  EXPECT_THAT(error("crownhead-selfplay 1 super\n1 0\n"), HasSubstr("too few games"));
  EXPECT_THAT(error("crownhead-selfplay 1 super\n"), HasSubstr("too few games"));
}

}  // namespace
}  // namespace crownhead::cli
