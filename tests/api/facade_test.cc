#include <chrono>
#include <memory>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "api/play/computer_player.h"
#include "api/play/levels.h"
#include "api/play/offers.h"
#include "api/variant.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Variant& Checkers() { return *Must(FindVariant("checkers")); }

std::unique_ptr<GameState> Load(std::string_view position, const Variant& variant = Checkers()) {
  std::vector<std::string> warnings;
  return Must(variant.Load(position, warnings));
}

std::unique_ptr<Analyst> CreateAnalyst(const Variant& variant = Checkers(), int threads = 1) {
  return Must(variant.CreateAnalyst({.threads = threads, .hash_megabytes = 2}));
}

TEST(Catalog, FindsGamesInAnyCaseAndSuggestsTheRest) {
  EXPECT_EQ(Must(FindVariant("Flying"))->info().name, "flying");
  EXPECT_EQ(ErrorOf(FindVariant("chekers")), "there is no game 'chekers'; did you mean checkers?");
  EXPECT_EQ(Must(FindVariant("tictactoe-dynamic"))->info().adjacent, "all");
  EXPECT_EQ(Must(FindVariant("tictactoe-dynamic", "Lines"))->info().adjacent, "lines");
}

TEST(Analyst, RefusesWhatItCannotDo) {
  EXPECT_THAT(ErrorOf(Checkers().CreateAnalyst({.threads = 0})), HasSubstr("threads"));
  EXPECT_THAT(ErrorOf(Checkers().CreateAnalyst({.hash_megabytes = 0})), HasSubstr("1 MB"));
  EXPECT_THAT(ErrorOf(Checkers().CreateAnalyst({.hash_megabytes = 1 << 30})), HasSubstr("memory"));
  EXPECT_THAT(ErrorOf(CreateAnalyst()->Analyze(*Checkers().NewGame(), {.lines = 0})),
              HasSubstr("line"));
  EXPECT_THAT(ErrorOf(CreateAnalyst()->Analyze(*Must(FindVariant("flying"))->NewGame(), {})),
              HasSubstr("another game"));
}

TEST(Analyst, ReportsEachDepthAndStopsWhenAsked) {
  for (const Variant* variant : AllVariants()) {
    const std::stop_source stop;
    std::vector<int> depths;
    const Analysis analysis =
        Must(CreateAnalyst(*variant, 3)
                 ->Analyze(*variant->NewGame(),
                           {.features = {.lookup = false}, .stop = stop.get_token()},
                           [&](const Analysis& step) {
                             depths.push_back(step.depth);
                             if (step.depth == 3) stop.request_stop();
                           }));
    depths.resize(3);
    EXPECT_THAT(depths, ElementsAre(1, 2, 3));
    EXPECT_FALSE(analysis.lines.empty());
  }
}

TEST(Analyst, CanBeStoppedFromAnotherThread) {
  Analysis analysis;
  std::jthread([&](const std::stop_token& stop) {
    analysis = Must(CreateAnalyst(Checkers(), 2)->Analyze(*Checkers().NewGame(), {.stop = stop}));
  }).request_stop();
  EXPECT_EQ(analysis.lines.size(), 1U);
}

TEST(Analyst, CanBePolledAndStoppedWithNoOtherThread) {
  for (const Variant* variant : AllVariants()) {
    int polls = 0;
    const auto poll = [&polls, own = std::this_thread::get_id()] {
      EXPECT_EQ(std::this_thread::get_id(), own);
      return ++polls < 5;
    };
    const Analysis analysis =
        Must(Must(variant->CreateAnalyst({.hash_megabytes = 1, .poll = poll}))
                 ->Analyze(*variant->NewGame(), {.features = {.lookup = false}}));
    EXPECT_EQ(polls, 5) << variant->info().name;
    EXPECT_EQ(analysis.lines.size(), 1U);
  }
}

TEST(Analyst, GoesByTheClockThatItIsGiven) {
  std::chrono::steady_clock::time_point time;
  const auto analyst = Must(Checkers().CreateAnalyst(
      {.hash_megabytes = 1, .now = [&time] { return time += std::chrono::minutes(1); }}));
  const Analysis analysis =
      Must(analyst->Analyze(*Checkers().NewGame(), {.limits = {.time = std::chrono::hours(1)}}));
  EXPECT_GE(analysis.time, std::chrono::hours(1));
  EXPECT_LT(analysis.time, std::chrono::hours(2));
}

TEST(Analyst, KeepsItsLimitsWhereTheTablesKnowTheResult) {
  const Variant& flying = *Must(FindVariant("flying"));
  const std::unique_ptr<GameState> drawn = Load("B:WK21,K28:BK2,K4", flying);
  const auto nodes = [&](const SearchRequest& request) {
    const Analysis analysis = Must(CreateAnalyst(flying)->Analyze(*drawn, request));
    EXPECT_EQ(analysis.proof.value().outcome, Outcome::kDraw);
    return analysis.nodes;
  };
  std::stop_source stopped;
  stopped.request_stop();
  EXPECT_GT(nodes({}), 10'000U);
  EXPECT_LT(nodes({.limits = {.nodes = 100}}), 200U);
  EXPECT_LT(nodes({.limits = {.time = std::chrono::nanoseconds(1)}}), 200U);
  EXPECT_LT(nodes({.stop = stopped.get_token()}), 200U);

  const std::unique_ptr<GameState> won = Load("W:WK23,K27:B12,K28");
  const auto length = [&](const SearchRequest& request) {
    return Must(CreateAnalyst()->Analyze(*won, request)).lines[0].moves.size();
  };
  EXPECT_EQ(length({.limits = {.nodes = 1}}), 57U);
  EXPECT_EQ(length({.stop = stopped.get_token()}), 1U);
}

TEST(Analyst, TwoAtOnceDoNotDisturbEachOther) {
  const auto nodes = [](Analyst& analyst) {
    return Must(analyst.Analyze(*Checkers().NewGame(), {.limits = {.depth = 12}})).nodes;
  };
  const std::unique_ptr<Analyst> analyst = CreateAnalyst();
  const uint64_t alone = nodes(*analyst);
  EXPECT_LT(nodes(*analyst), alone);
  analyst->Forget();
  const std::jthread other([&] { EXPECT_EQ(nodes(*CreateAnalyst()), alone); });
  EXPECT_EQ(nodes(*analyst), alone);
}

std::string SelfPlay(const PlayingStyle& style, uint64_t seed, GameState& game, size_t plies) {
  const std::unique_ptr<Analyst> analyst = CreateAnalyst();
  ComputerPlayer player(*analyst, style, seed);
  std::string moves;
  while (game.played().size() < plies && !game.Result().has_value()) {
    Must(game.Play(Must(player.Decide(game)).move.text));
    moves += game.played().back().text + " ";
  }
  return moves;
}

TEST(ComputerPlayer, GamesVaryAndASeedRepeatsOne) {
  for (int level = kWeakestLevel; level <= kStrongestLevel; ++level) {
    PlayingStyle style = StyleOfLevel(Checkers().info(), level, /*repeatable=*/true);
    style.limits.nodes = 5000;
    std::set<std::string> games;
    for (const uint64_t seed : {1, 2, 3, 4, 5, 1}) {
      games.insert(SelfPlay(style, seed, *Checkers().NewGame(), 12));
    }
    EXPECT_EQ(games.size(), 5U) << "level " << level;
  }
}

TEST(ComputerPlayer, WinsTwoKingsAgainstOne) {
  const std::unique_ptr<GameState> game = Load("B:WK32:BK1,K5");
  SelfPlay({.limits = {.nodes = 50'000}}, 1, *game, 100);
  EXPECT_EQ(game->Result().value().winners, PlayerSet::Only(0));
}

TEST(ComputerPlayer, WeakLevelsOverlookTheReply) {
  // 10-15 takes the centre, and loses the man.
  const std::unique_ptr<GameState> game = Load("B:W19,24,28:B1,10");
  const std::unique_ptr<Analyst> analyst = CreateAnalyst();
  const auto blunders = [&](int level) {
    ComputerPlayer player(*analyst, StyleOfLevel(Checkers().info(), level), 1);
    int count = 0;
    for (int i = 0; i < 100; ++i) count += Must(player.Decide(*game)).move.text == "10-15";
    return count;
  };
  EXPECT_GT(blunders(1), 10);
  EXPECT_EQ(blunders(7), 0);
}

TEST(AcceptsDraw, WhenTheGameIsDeadOrLost) {
  const auto accepts = [](std::string_view position, const Variant& variant = Checkers()) {
    return Must(AcceptsDraw(*CreateAnalyst(variant), *Load(position, variant), 1));
  };
  EXPECT_TRUE(accepts("B:WK32,K28:BK1,K5"));
  EXPECT_TRUE(accepts("B:WK32,K28:BK4", *Must(FindVariant("flying"))));
  EXPECT_TRUE(accepts("B:W25-32:B1-12"));
  EXPECT_FALSE(accepts("B:W21-32:B1-12"));
  EXPECT_FALSE(accepts("B:WK32,K28:BK1"));
}

}  // namespace
}  // namespace crownhead
