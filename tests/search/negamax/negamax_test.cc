#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <set>
#include <stop_token>
#include <string>

#include "eval/checkers/handwritten.h"
#include "gtest/gtest.h"
#include "search/negamax/reduction.h"
#include "search/score.h"
#include "tests/engine/checkers/quiet_walk.h"
#include "tests/search/negamax/fixture.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using checkers::Move;
using checkers::Position;

// Plain minimax, which plays out captures at the leaves.
Score Minimax(const Position& position, int depth, int ply) {
  if (!English::HasMove(position)) return LossIn(ply);
  if (depth <= 0 && !English::MustCapture(position)) {
    return checkers::HandwrittenEvaluator<checkers::EnglishRules>().Evaluate(position);
  }
  Score best = -kInfinity;
  for (const Move move : MovesIn<English>(position)) {
    best = std::max(best, -Minimax(position.After(move), depth - 1, ply + 1));
  }
  return best;
}

constexpr SearchFeatures kExactFeatures = {
    .table = false, .threats = false, .extensions = false, .reductions = false, .futility = false};

TEST(Negamax, WithoutPruningScoresEveryMoveAsMinimaxDoes) {
  constexpr int kDepth = 6;
  auto random = SeededRandom(4);
  int compared = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const History<English> history = RandomGame<English>(random, trial);
    // Minimax knows no repetitions, which need a king on each side.
    const Position& root = history.position();
    if ((root.mover() & root.kings()) != 0 && (root.other() & root.kings()) != 0) continue;
    const CheckersReport report = SearchAfresh(history, {.limits = {.depth = kDepth},
                                                         .lines = kAllLines,
                                                         .prove = false,
                                                         .features = kExactFeatures});
    for (const Line<Move>& line : report.lines) {
      const Score truth = -Minimax(root.After(line.moves[0]), report.depth - 1, 1);
      EXPECT_EQ(line.score, AsUnproved(truth)) << checkers::FormatFen(root);
      ++compared;
    }
  }
  EXPECT_GT(compared, 200);
}

TEST(Negamax, EachKindOfPruningSavesNodes) {
  const auto nodes = [](const SearchFeatures& features) {
    auto random = SeededRandom(6);
    uint64_t sum = 0;
    for (int plies = 10; plies < 30; ++plies) {
      sum += SearchAfresh(RandomGame<English>(random, plies),
                          {.limits = {.depth = 9}, .prove = false, .features = features})
                 .nodes;
    }
    return sum;
  };
  const uint64_t unpruned = nodes({.reductions = false, .futility = false});
  EXPECT_LT(nodes({.futility = false}), unpruned);
  EXPECT_LT(nodes({.reductions = false}), unpruned);
}

TEST(Reduction, SparesTheFirstMoveAndNeverPassesTheHorizon) {
  EXPECT_EQ(negamax::Reduction({.rank = 0, .is_sacrifice = true}, 20), 0);
  EXPECT_EQ(negamax::Reduction({.rank = 400, .shortfall = 900, .is_sacrifice = true}, 3), 2);
  EXPECT_EQ(negamax::Reduction({.rank = 1, .history = 16000, .shortfall = -900, .is_pv = true}, 3),
            0);
  EXPECT_GT(negamax::Reduction({.rank = 6}, 12), negamax::Reduction({.rank = 1}, 12));
}

TEST(Negamax, GivesOneManToTakeTwo) {
  const auto history = HistoryFrom<English>("W:W22,25,27,29,32:B1,4,12,14,15");
  const CheckersReport report = SearchAfresh(history, {.limits = {.depth = 8}});
  EXPECT_EQ(BestMoveOf(history, report), "22-18");
  EXPECT_GT(report.lines[0].score, 80);
}

TEST(Negamax, IsDeterministicOnEveryKindOfProcessorCode) {
  for (const Limits& limits : {Limits{.depth = 11}, Limits{.nodes = 30'000}}) {
    const CheckersReport first = SearchAfresh(History<English>(), {.limits = limits});
    for (int level = 0; level <= static_cast<int>(BestCpuLevel()); ++level) {
      const CheckersReport again =
          SearchAfresh(History<English>(), {.limits = limits}, 1, static_cast<CpuLevel>(level));
      EXPECT_EQ(again.nodes, first.nodes);
      EXPECT_EQ(again.lines[0].score, first.lines[0].score);
      EXPECT_TRUE(again.lines[0].moves == first.lines[0].moves);
    }
  }
}

TEST(Negamax, KeepsToItsLimits) {
  EXPECT_EQ(SearchAfresh(History<English>(), {.limits = {.depth = 7}}).depth, 7);
  for (const uint64_t nodes : {100, 1024, 54'321}) {
    EXPECT_EQ(SearchAfresh(History<English>(), {.limits = {.nodes = nodes}}).nodes, nodes);
  }
  EXPECT_EQ(SearchAfresh(History<English>(), {.limits = {.depth = 3, .nodes = 1'000'000}}).depth,
            3);
}

TEST(Negamax, HasAMoveHoweverSoonItIsStopped) {
  const std::stop_source stopped;
  stopped.request_stop();
  for (const SearchRequest& request :
       {SearchRequest{.limits = {.nodes = 1}},
        SearchRequest{.limits = {.time = std::chrono::nanoseconds(1)}},
        SearchRequest{.stop = stopped.get_token()}}) {
    const CheckersReport report = SearchAfresh(History<English>(), request);
    EXPECT_EQ(report.depth, 1);
    EXPECT_EQ(report.lines.size(), 1U);
  }
}

TEST(Negamax, GivesLegalSortedLinesWhereverItIsStopped) {
  auto random = SeededRandom(5);
  for (int trial = 0; trial < 150; ++trial) {
    const History<English> history = RandomGame<English>(random, trial / 2);
    if (history.End().has_value()) continue;
    const int wanted = 1 + trial % 4;
    const CheckersReport report = SearchAfresh(
        history, {.limits = {.nodes = 1 + random() % 20'000}, .lines = wanted}, 1 + trial % 3);
    std::set<uint64_t> moves;
    for (const Line<Move>& line : report.lines) {
      Replay(history, line);
      moves.insert(line.moves[0].changed);
    }
    EXPECT_EQ(moves.size(), std::min<size_t>(wanted, MovesIn<English>(history.position()).size()));
    EXPECT_TRUE(std::ranges::is_sorted(report.lines, std::greater(), &Line<Move>::score));
  }
}

TEST(Negamax, AFinishedGameHasAResultAndNoLines) {
  const CheckersReport report = SearchAfresh(HistoryFrom<English>("W:W5:B1"), {});
  EXPECT_TRUE(report.lines.empty());
  EXPECT_EQ(report.proof, (Proof{Outcome::kLoss, 0}));
}

TEST(Negamax, TheLoserTakesAThirdRepetition) {
  constexpr const char* kStart = "W:WK32,K28,K29:BK1";
  constexpr const char* kCycle = "32-27 1-5 27-32 5-1 ";
  const auto twice = HistoryFrom<English>(kStart, std::string(kCycle) + "32-27 1-5 27-32");
  const CheckersReport report = SearchAfresh(twice, {.limits = {.depth = 6}});
  EXPECT_EQ(BestMoveOf(twice, report), "5-1");
  EXPECT_EQ(report.lines[0].score, kDraw);
  EXPECT_EQ(report.lines[0].proof, Proof{Outcome::kDraw});

  // A second occurrence is no draw.
  const auto once = HistoryFrom<English>(kStart, "32-27 1-5 27-32");
  EXPECT_LT(SearchAfresh(once, {.limits = {.depth = 6}}).lines[0].score, -100);
}

TEST(Negamax, TheWinnerMovesAManBeforeTheEightiethPly) {
  const checkers::QuietWalk walk = checkers::QuietWalkTo("B:WK32:BK1,K2,4", 79);
  const auto history = HistoryFrom<English>(walk.start, walk.moves);
  const CheckersReport report = SearchAfresh(history, {.limits = {.depth = 4}, .lines = 2});
  EXPECT_EQ(BestMoveOf(history, report), "4-8");
  EXPECT_GT(report.lines[0].score, 100);
  EXPECT_EQ(report.lines[1].score, kDraw);
}

}  // namespace
}  // namespace crownhead
