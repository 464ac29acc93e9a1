#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <memory>
#include <mutex>
#include <ostream>
#include <streambuf>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "search/clock.h"
#include "tests/support.h"
#include "tools/hub/engine.h"
#include "tools/hub/level.h"
#include "tools/hub/notation.h"

namespace crownhead::hub {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const Variant& Checkers() { return *Must(FindVariant("checkers")); }

// A client that talks to an engine in this process.
class Conversation : std::streambuf {
 public:
  void Say(std::initializer_list<std::string_view> lines) {
    for (const std::string_view line : lines) engine_.Obey(line);
  }

  // All that the engine says, up to the end of a line that holds `word`.
  std::string Hear(std::string_view word) {
    std::unique_lock lock(mutex_);
    size_t end = 0;
    said_more_.wait(
        lock, [&] { return (end = said_.find('\n', said_.find(word))) != std::string::npos; });
    const std::string heard = said_.substr(0, end + 1);
    said_.erase(0, end + 1);
    return heard;
  }

 private:
  int overflow(int letter) override {
    const std::lock_guard lock(mutex_);
    said_ += static_cast<char>(letter);
    said_more_.notify_all();
    return letter;
  }

  std::mutex mutex_;
  std::condition_variable said_more_;
  std::string said_;
  std::ostream out_{this};
  Engine engine_{Checkers(), {.hash_megabytes = 1}, "1", out_};
};

TEST(HubNotation, IsPydraughts) {
  constexpr std::string_view kPosition = "WeBeeeeeeeeeeeeeeebbeeeeeebbeeewe";
  const std::unique_ptr<GameState> game = Must(ParsePosition(Checkers(), kPosition));
  EXPECT_EQ(game->PositionText(), "B:W6,7,14,15,K31:B2");
  EXPECT_EQ(FormatPosition(*game), kPosition);
  EXPECT_EQ(FormatMove(game->LegalMoves()[0]), "2x18x6x14");
  EXPECT_THAT(ErrorOf(Play(*game, "2x18")), HasSubstr("2x9x18"));
  Must(Play(*game, "2x18x15x7"));
  EXPECT_EQ(game->played().back().text, "2x11x18");
}

TEST(Hub, IntroducesItselfAndSearchesAtEveryKindOfLevel) {
  Conversation engine;
  engine.Say(
      {"hub", "set-param name=threads value=2", "set-param name=variant value=flying", "init"});
  EXPECT_THAT(engine.Hear("ready"),
              AllOf(StartsWith("id name=Crownhead"), HasSubstr("name=tablebases"),
                    HasSubstr("wait\n"), Not(HasSubstr("error"))));
  for (const char* level :
       {"level depth=4", "level nodes=1000", "level move-time=0.01", "level time=0.2",
        "level time=-0.05 inc=0.1", "level moves=3 time=0.05"}) {
    engine.Say({"new-game", R"(pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves="11-15 22-18")",
                level, "go think"});
    EXPECT_THAT(engine.Hear("done"),
                AllOf(HasSubstr("info depth="), HasSubstr("done move=15x22x18")))
        << level;
  }
}

TEST(Hub, ForcedResultsAreScoredInHundredths) {
  Conversation engine;
  std::vector<std::string> warnings;
  engine.Say({"pos pos=" + FormatPosition(*Must(Checkers().Load("W:WK23,K27:B12,K28", warnings))),
              "level depth=1", "go analyze"});
  EXPECT_THAT(engine.Hear("done"), HasSubstr("score=99.43"));
}

TEST(Hub, ListensWhileItSearches) {
  Conversation engine;
  engine.Say({"level infinite", "go analyze", "ping"});
  EXPECT_THAT(engine.Hear("pong"), Not(HasSubstr("done")));
  engine.Say({"stop"});
  EXPECT_THAT(engine.Hear("done"), HasSubstr("done move="));

  for (const char* level : {"level depth=1", "level move-time=0.01"}) {
    engine.Say({level, "go ponder"});
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    engine.Say({"ping"});
    EXPECT_THAT(engine.Hear("pong"), Not(HasSubstr("done")));
    engine.Say({"ponder-hit"});
    EXPECT_THAT(engine.Hear("done"), HasSubstr("done move="));
  }
}

TEST(Hub, ABadLineGetsAnErrorAndTheEngineCarriesOn) {
  Conversation engine;
  for (const char* line : {"dance", "level", "level depth=x", "level move-time=nan", "go",
                           "set-param name=hash value=0", "pos pos=W", "pos start moves=\"11-15",
                           "pos start moves=11-12", "go think"}) {
    engine.Say({line, "ping"});
    EXPECT_THAT(engine.Hear("pong"), StartsWith("error message=\"")) << line;
  }
  engine.Say({"", "pos start novelty=ignored", "level depth=2", "go think"});
  EXPECT_THAT(engine.Hear("done"), Not(HasSubstr("error")));
}

TEST(Hub, LevelLinesAddUpUntilAGo) {
  Conversation engine;
  engine.Say(
      {"set-param name=book value=false", "level depth=3", "level move-time=1000", "go think"});
  EXPECT_THAT(engine.Hear("done"), HasSubstr("info depth=3 "));
  engine.Say({"go think"});
  EXPECT_THAT(engine.Hear("done"), HasSubstr("info depth=3 "));
  engine.Say({"level nodes=5000", "level depth=100", "go think"});
  EXPECT_THAT(engine.Hear("done"), HasSubstr("nodes=5000 "));
  engine.Say({"level inc=1", "go think"});
  EXPECT_THAT(engine.Hear("error"), HasSubstr("no time"));
}

TEST(Hub, NeverAnswersForThePositionOrTheGameBefore) {
  Conversation engine;
  const auto answer = [&](std::initializer_list<std::string_view> lines) {
    engine.Say(lines);
    engine.Say({"level depth=1", "go think", "stop", "ping"});
    return engine.Hear("pong");
  };
  const auto refused = [](const char* cause) {
    return AllOf(HasSubstr(cause), Not(HasSubstr("done")));
  };
  for (const char* line :
       {"pos pos=W", "pos\tstart moves=\"11-15", " pos start moves=11-12", "pos"}) {
    EXPECT_THAT(answer({"pos start", line}), refused("the last pos was refused")) << line;
  }
  EXPECT_THAT(answer({"set-param name=variant value=flying"}), refused("the last pos was refused"));
  for (const char* line :
       {"set-param name=variant value=frisian", "set-param value=super name=variant",
        "set-param name=variant value=\"flying", "set-param name=variant"}) {
    EXPECT_THAT(answer({"set-param name=variant value=english", "pos start"}), HasSubstr("done"));
    EXPECT_THAT(answer({line, "pos start"}), refused("the last variant was refused")) << line;
  }
}

Limits LimitsOf(std::initializer_list<std::string_view> lines, double overhead = 0) {
  Level level;
  for (const std::string_view line : lines) Must(level.Add(Must(Message::Parse(line))));
  return Must(level.ToLimits(Seconds(overhead)));
}

TEST(Level, AClockMayComeInParts) {
  EXPECT_EQ(LimitsOf({"level inc=1", "level time=10", "level moves=5"}).time,
            LimitsOf({"level moves=5 time=10 inc=1"}).time);
  EXPECT_EQ(LimitsOf({"level time=10", "level infinite"}).time, std::nullopt);
}

TEST(Level, TheClockOutlastsASlowPipe) {
  constexpr double kDelay = 0.05;
  const auto moves_made = [](double overhead) {
    int moves = 0;
    for (double left = 2; moves < 100; ++moves, left += 0.06) {
      const Limits limits =
          LimitsOf({absl::StrCat("level time=", left - 0.06, " inc=0.06")}, overhead);
      left -= Seconds(*limits.time).count() + kDelay;
      if (left < 0) break;
    }
    return moves;
  };
  EXPECT_LT(moves_made(0), 100);
  EXPECT_EQ(moves_made(kDelay), 100);
}

TEST(Clock, NeverRunsOutEvenIfEveryMoveTakesAllItMay) {
  for (const auto& [start, increment] :
       {std::pair(1.0, 0.01), std::pair(60.0, 0.0), std::pair(0.01, 0.5)}) {
    Clock clock = {Seconds(start), Seconds(increment)};
    for (int move = 0; move < 150; ++move) {
      const Limits limits = clock.Allot();
      ASSERT_LE(limits.soft_time, limits.time);
      ASSERT_LT(*limits.time, clock.left);
      clock.left += clock.increment - *limits.time;
    }
  }
  EXPECT_GT((Clock{Seconds(10), {}, 1}.Allot().time), (Clock{Seconds(10), {}, 20}.Allot().time));
}

}  // namespace

}  // namespace crownhead::hub
