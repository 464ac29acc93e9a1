#include "tools/match/match.h"

#include <array>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <set>
#include <stop_token>
#include <string>
#include <utility>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"
#include "tools/match/openings.h"
#include "tools/match/statistics.h"

namespace crownhead::match {
namespace {

using testing::ElementsAre;

const Variant& Checkers() { return *Must(FindVariant("checkers")); }

OpeningSource Random(int plies, Balance balance = Balance::kAny) {
  return Must(RandomOpenings(Checkers(), *Checkers().NewGame(), plies, balance, 1));
}

Entrant AtDepth(int depth) { return {{.hash_megabytes = 1}, {.limits = {.depth = depth}}}; }

Tally TallyOf(int losses, int draws, int wins) {
  Tally tally;
  for (int i = 0; i < losses; ++i) tally.AddRound(std::array{0.0, 0.5});
  for (int i = 0; i < draws; ++i) tally.AddRound(std::array{1.0, 0.0});
  for (int i = 0; i < wins; ++i) tally.AddRound(std::array{0.5, 1.0});
  return tally;
}

TEST(Statistics, CountGamesAndPairs) {
  const Tally tally = TallyOf(1, 2, 3);
  EXPECT_THAT(tally.pairs, ElementsAre(0, 1, 2, 3, 0));
  EXPECT_EQ(tally.wins, 5);
  EXPECT_EQ(tally.draws, 4);
  EXPECT_EQ(tally.losses, 3);
}

// The pairs have mean 0.55 and variance 0.035, so the score is 0.55 +/- 0.0116.
TEST(Statistics, EloAndItsInterval) {
  const EloEstimate estimate = EstimateElo(TallyOf(200, 400, 400));
  EXPECT_NEAR(estimate.elo, 34.86, 0.01);
  EXPECT_NEAR(estimate.low, 26.7, 0.1);
  EXPECT_NEAR(estimate.high, 43.0, 0.1);
}

TEST(Statistics, AFewEqualResultsAreNotCertainty) {
  EXPECT_GT(EstimateElo(TallyOf(0, 3, 0)).high, 100);
  EXPECT_EQ((Sprt{0, 10}.Decide(TallyOf(0, 0, 2))), Sprt::Verdict::kUndecided);
  EXPECT_TRUE(std::isinf(EstimateElo(Tally()).high));
}

TEST(Statistics, SprtKeepsItsErrorRate) {
  const Sprt sprt{0, 30};
  auto random = SeededRandom(7);
  int false_passes = 0;
  constexpr int kTrials = 2000;
  for (int trial = 0; trial < kTrials; ++trial) {
    Tally tally;
    while (sprt.Decide(tally) == Sprt::Verdict::kUndecided) {
      tally.AddRound(
          std::array{static_cast<double>(random() % 3) / 2, static_cast<double>(random() % 3) / 2});
    }
    false_passes += sprt.Decide(tally) == Sprt::Verdict::kElo1;
  }
  EXPECT_NEAR(false_passes, 0.05 * kTrials, 0.02 * kTrials);
}

TEST(Openings, NeverRepeatAndThenRunOut) {
  for (const auto& [source, count] :
       {std::pair(Random(2), 49U), std::pair(Must(BallotOpenings(Checkers(), 1)), 156U)}) {
    std::set<std::string> positions;
    while (const auto game = source()) EXPECT_TRUE(positions.insert(game->PositionText()).second);
    EXPECT_EQ(positions.size(), count);
  }
}

TEST(Openings, UnbalancedOnesFavourOneSideMore) {
  const auto total_edge = [](Balance balance) {
    const OpeningSource source = Random(8, balance);
    const auto analyst = Must(Checkers().CreateAnalyst({.hash_megabytes = 1}));
    int total = 0;
    for (int i = 0; i < 10; ++i) {
      total +=
          std::abs(Must(analyst->Analyze(*source(), {.limits = {.depth = 10}})).lines[0].score);
    }
    return total;
  };
  EXPECT_GT(total_edge(Balance::kUnbalanced), 2 * total_edge(Balance::kBalanced));
}

TEST(Match, HasOneResultAtAnyConcurrency) {
  MatchOptions options{.entrants = {AtDepth(4), AtDepth(2)}, .rounds = 12};
  const Standings alone = Must(RunMatch(Checkers(), options, Random(6)));
  options.concurrency = 3;
  const Standings together = Must(RunMatch(Checkers(), options, Random(6)));
  EXPECT_EQ(alone.tallies[0].games(), 24);
  EXPECT_EQ(together.tallies[0].pairs, alone.tallies[0].pairs);
  EXPECT_EQ(together.efforts[0].nodes, alone.efforts[0].nodes);
}

TEST(Match, SprtEndsItEarlyEitherWay) {
  for (const bool first_is_stronger : {true, false}) {
    const MatchOptions options{
        .entrants = {AtDepth(first_is_stronger ? 5 : 1), AtDepth(first_is_stronger ? 1 : 5)},
        .rounds = 500,
        .concurrency = 2,
        .sprt = Sprt{0, 50}};
    const Tally tally = Must(RunMatch(Checkers(), options, Random(6))).tallies[0];
    EXPECT_LT(tally.games(), 200);
    EXPECT_EQ(options.sprt->Decide(tally),
              first_is_stronger ? Sprt::Verdict::kElo1 : Sprt::Verdict::kElo0);
  }
}

TEST(Match, AStopKeepsOnlyFinishedPairs) {
  const std::stop_source stop;
  const MatchOptions options{.entrants = {AtDepth(2), AtDepth(2)},
                             .rounds = 100,
                             .concurrency = 2,
                             .stop = stop.get_token()};
  const Standings standings =
      Must(RunMatch(Checkers(), options, Random(6), [&](const Standings& now) {
        if (now.tallies[0].games() == 6) stop.request_stop();
      }));
  EXPECT_EQ(standings.tallies[0].games(), 6);
}

TEST(Match, EachLowLevelBeatsTheOneBelow) {
  const auto entrant = [](int level) {
    return Entrant{{.hash_megabytes = 1},
                   Within(StyleOfLevel(Checkers().info(), level), {.nodes = 1000})};
  };
  for (int level = 2; level <= 5; ++level) {
    const MatchOptions options{
        .entrants = {entrant(level), entrant(level - 1)}, .rounds = 40, .concurrency = 2};
    EXPECT_GT(Must(RunMatch(Checkers(), options, Random(4))).tallies[0].score(), 0.55) << level;
  }
}

TEST(Statistics, AmongFourSidesParIsAQuarter) {
  Tally tally{.sides = 4};
  tally.AddRound(std::array{1.0, 0.0, 0.0, 0.0});
  EXPECT_NEAR(EstimateElo(tally).elo, 0, 1e-9);
  tally.AddRound(std::array{1.0, 1.0, 0.5, 0.5});
  EXPECT_DOUBLE_EQ(tally.score(), 0.5);
  EXPECT_NEAR(EstimateElo(tally).elo, 190.85, 0.01);
  EXPECT_EQ(tally.draws, 2);
}

TEST(Match, RotatesFourSeatsAndSharesEachPoint) {
  const Variant& variant = *Must(FindVariant("super"));
  const Entrant random = {{.hash_megabytes = 1}, {.random = true}};
  const Standings standings = Must(RunMatch(
      variant, {.entrants = {AtDepth(1), random, random, random}, .rounds = 3, .concurrency = 2},
      Must(RandomOpenings(variant, *variant.NewGame(), 8, Balance::kAny, 1))));
  double entrants = 0;
  double seats = 0;
  for (int i = 0; i < 4; ++i) {
    entrants += standings.tallies[i].score();
    seats += standings.seats[i].score();
    // The one that can play sat everywhere.
    EXPECT_GT(standings.seats[i].wins, 0);
  }
  EXPECT_NEAR(entrants, 1, 1e-9);
  EXPECT_NEAR(seats, 1, 1e-9);
  EXPECT_GT(standings.tallies[0].score(), 0.7);
}

}  // namespace
}  // namespace crownhead::match
