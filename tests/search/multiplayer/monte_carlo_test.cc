// How Monte-Carlo search judges its leaves, and what it makes of them.

#include "search/multiplayer/monte_carlo.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/super_checkers/notation.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "search/multiplayer/search_tree.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using testing::ElementsAre;

// Compiled for one kind of processor only.
struct Solo : super_checkers::Solo {
  [[maybe_unused]] static constexpr bool kPortableOnly = true;
};

using Tree = multiplayer::SearchTree<Solo>;

struct PieceCounter {
  static Shares<Solo> Evaluate(const Solo::Position& position) {
    Shares<Solo> shares{};
    for (Player player = 0; player < Solo::kPlayers; ++player) {
      shares[player] =
          static_cast<int16_t>(kWholeShare * super_checkers::Count(position.pieces(player)) /
                               super_checkers::Count(position.occupied()));
    }
    return shares;
  }
};

template <class G = super_checkers::Solo>
bool IsCapturePending(std::string_view position) {
  return G::IsCapturePending(PositionFrom<G>(position));
}

TEST(ACapture, IsPendingIfItsVictimHasNoTurnFirst) {
  EXPECT_TRUE(IsCapturePending("red:red=d1:white=g8:blue=h9:black=n5"));
  EXPECT_TRUE(IsCapturePending("red:red=d1:white=g8:blue=d13:black=Kh9"));
  EXPECT_TRUE(IsCapturePending("red:red=d1:blue=h9:black=g8"));
  // Blue's man has passed Black's, which could take it, but moves later.
  EXPECT_FALSE(IsCapturePending("red:red=d1:blue=g8:black=h9"));
  EXPECT_FALSE(IsCapturePending("red:red=h7:white=g8:blue=d13"));
  EXPECT_FALSE(IsCapturePending<super_checkers::Partners>("red:red=d1:white=g8:black=h9"));
}

TEST(MonteCarlo, SeesAtAGlanceWhatTheLastPlayerWillTake) {
  TranspositionTable tt = TranspositionTable::Create(1).value();
  const History<super_checkers::Solo> game =
      HistoryFrom<super_checkers::Solo>("red:red=d1,h5:white=a4:blue=d13:black=j7");
  const auto hanging = Must(Notation<super_checkers::Solo>::ParseMove(game.position(), "h5-i6"));
  const auto lines =
      MonteCarlo<Solo, PieceCounter>(tt)
          .Search(History<Solo>(game.position()), {.limits = {.depth = 1}, .lines = kAllLines})
          .lines;
  EXPECT_EQ(lines.front().shares[0], kWholeShare * 2 / 5);
  EXPECT_EQ(lines.back().moves[0], hanging);
  EXPECT_EQ(lines.back().shares[0], kWholeShare / 4);
}

// To it every position is level, and one move is likelier than the rest.
struct Partial {
  static Shares<Solo> Evaluate(const Solo::Position& /*position*/) {
    return {2500, 2500, 2500, 2500};
  }
  static bool has_policy() { return true; }
  void Rate(const Solo::Position& /*position*/, std::span<const Solo::Move> moves,
            int16_t* ratings) const {
    for (const Solo::Move move : moves) *ratings++ = move == favourite ? kRatingUnit : 0;
  }

  Solo::Move favourite;
};

TEST(MonteCarlo, KeepsItsRatingsWhileItRatesTheCapturesThatFollow) {
  const auto position =
      PositionFrom<super_checkers::Solo>("red:red=d1,f1:white=g8:blue=h7,h9:black=n5");
  for (const Solo::Move move : MovesIn<Solo>(position)) {
    TranspositionTable tt = TranspositionTable::Create(1).value();
    MonteCarlo<Solo, Partial> search(tt, 1, BestCpuLevel(), {move});
    EXPECT_EQ(search.Search(History<Solo>(position), {.limits = {.depth = 1}}).lines[0].moves[0],
              move);
  }
}

Tree::Edge Visited(int visits, Shares<Solo> shares) {
  Tree::Edge edge;
  edge.AddVisits(visits);
  edge.set_shares(shares);
  return edge;
}

// What a leaf comes to be worth, once the second side has tried these moves from it.
Shares<Solo> BackedUp(const Tree::Edge& leaf, const std::vector<Tree::Edge>& moves) {
  Tree tree(1 << 20);
  Tree::Room room;
  tree.Plant(Solo::Start(), std::span(&leaf, 1));
  Tree::Edge& edge = tree.root()[0];
  tree.Grow(edge, leaf.visits(), moves, room);
  tree.BackUp(edge, /*mover=*/1);
  return edge.shares();
}

TEST(SearchTree, MovesThatAreAsGoodForTheMoverCountByTheirVisits) {
  EXPECT_THAT(BackedUp(Visited(1, {1000, 5000, 0, 4000}),
                       {Visited(6, {5000, 5000, 0, 0}), Visited(3, {0, 5000, 5000, 0}), {}}),
              ElementsAre(3100, 5000, 1500, 400));
}

TEST(SearchTree, ABlunderHardlyCounts) {
  constexpr Shares<Solo> kLevel = {5000, 5000, 0, 0};
  // By visits alone it would be 3636.
  EXPECT_NEAR(BackedUp(Visited(1, kLevel), {Visited(5, kLevel), Visited(5, {8000, 2000, 0, 0})})[1],
              4942, 10);
}

TEST(SearchTree, APrunedBranchKeepsWhatItsVisitsFound) {
  EXPECT_THAT(BackedUp(Visited(99, {6000, 4000, 0, 0}), {Visited(1, {1000, 9000, 0, 0})}),
              ElementsAre(5950, 4050, 0, 0));
}

TEST(SearchTree, PlaysTheBetterMoveUnlessTheOtherIsFarBetterKnown) {
  const auto visits_of_best = [](int16_t share) {
    Tree tree(1 << 20);
    tree.Plant(Solo::Start(), std::vector{Visited(1000, {3000}), Visited(100, {share})});
    return tree.BestAtRoot(/*mover=*/0).visits();
  };
  EXPECT_EQ(visits_of_best(3020), 1000);
  EXPECT_EQ(visits_of_best(3500), 100);
}

TEST(SearchTree, VisitsDoNotWrapInALongAnalysis) {
  Tree::Edge edge;
  for (int i = 0; i < 3; ++i) edge.AddVisits(INT32_MAX);
  EXPECT_EQ(edge.visits(), UINT32_MAX);
}

}  // namespace
}  // namespace crownhead
