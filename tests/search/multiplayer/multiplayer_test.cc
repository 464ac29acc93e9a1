#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/play/computer_player.h"
#include "api/variant.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using testing::ElementsAre;

constexpr std::string_view kMiddleGame =
    "red:red=d3,f5,g2,Kh7,i4:white=a6,c8,d7,QLe12:blue=g12,i10,j13:black=l7,m4,Sm10";
constexpr std::string_view kCrowded =
    "red:red=Sd13,Se2,Se4,Sk4,Sn9,Sn11:white=Sc8,Sd3,Se12,Sg4,Sg6,Sg12,Si6,Sk6:blue=Sa8,Sc10,Sg10,"
    "Si8,Si10,Si12,Sk10,Sm8:black=Se6,Se8,Se10,Sg8,Sk8,Sk12,Sm10";

std::unique_ptr<GameState> Load(std::string_view position, std::string_view game = "super") {
  std::vector<std::string> warnings;
  return Must(Must(FindVariant(game))->Load(position, warnings));
}

class EachAlgorithm : public testing::TestWithParam<Algorithm> {
 protected:
  static Analysis Analyze(std::string_view position, SearchRequest request,
                          const EngineOptions& options = {.hash_megabytes = 1},
                          std::string_view game = "super") {
    request.features.UseThroughout(GetParam());
    return Must(Must(Must(FindVariant(game))->CreateAnalyst(options))
                    ->Analyze(*Load(position, game), request));
  }
};

INSTANTIATE_TEST_SUITE_P(Search, EachAlgorithm,
                         testing::Values(Algorithm::kParanoid, Algorithm::kMaxN,
                                         Algorithm::kBestReply, Algorithm::kMonteCarlo));

// The nodes are enough to fill a Monte-Carlo tree of this size several times.
TEST_P(EachAlgorithm, LinesAreLegalRankedAndShareOutTheWhole) {
  for (const int threads : {1, 3}) {
    const Analysis analysis = Analyze(kMiddleGame, {.limits = {.nodes = 120'000}, .lines = 3},
                                      {.threads = threads, .hash_megabytes = 1});
    ASSERT_EQ(analysis.lines.size(), 3U);
    EXPECT_TRUE(std::ranges::is_sorted(analysis.lines, std::greater(), &AnalysisLine::score));
    EXPECT_GT(analysis.lines[0].moves.size(), 1U);
    for (const AnalysisLine& line : analysis.lines) {
      EXPECT_EQ(std::reduce(line.shares.begin(), line.shares.end()), kWholeShare);
      const std::unique_ptr<GameState> game = Load(kMiddleGame);
      for (const MoveView& move : line.moves) {
        EXPECT_EQ(move.player, game->ToMove());
        EXPECT_EQ(ErrorOf(game->Play(move.text)), "no error");
      }
    }
  }
}

TEST_P(EachAlgorithm, IsTheSameOnEveryKindOfProcessor) {
  const auto run = [](CpuLevel cpu) {
    const Analysis analysis =
        Analyze(kMiddleGame, {.limits = {.depth = 4}}, {.hash_megabytes = 1, .cpu = cpu});
    EXPECT_EQ(analysis.depth, 4);
    return std::pair(analysis.nodes, analysis.lines[0].shares);
  };
  EXPECT_EQ(run(CpuLevel::kPortable), run(BestCpuLevel()));
}

TEST_P(EachAlgorithm, TakesAFreeSuperChecker) {
  const Analysis analysis = Analyze("red:red=d1,QLf5:white=a4,a6,Sh7:blue=d13,f13:black=n5,n7",
                                    {.limits = {.nodes = 20'000}});
  EXPECT_EQ(analysis.lines[0].moves[0].text, "f5-g6xi8");
}

TEST_P(EachAlgorithm, ProvesAWinAgainstAllTogether) {
  const Analysis analysis = Analyze("red:red=Sd3:white=f5:blue=h7", {.limits = {.depth = 6}});
  EXPECT_EQ(analysis.proof, (Proof{Outcome::kWin, 1}));
  EXPECT_THAT(analysis.lines[0].shares, ElementsAre(kWholeShare, 0, 0, 0));
}

TEST_P(EachAlgorithm, ProvesALossOnlyBetweenTwoSides) {
  // Red's one move is into a dead end.
  EXPECT_EQ(Analyze("red:red=a10:white=Sk4:blue=Sk12", {.limits = {.depth = 6}}).proof,
            std::nullopt);
  const Analysis two = Analyze("red:red=a10:white=Sk4", {.limits = {.depth = 6}});
  EXPECT_EQ(two.proof, (Proof{Outcome::kLoss, 2}));
  EXPECT_THAT(two.lines[0].shares, ElementsAre(0, kWholeShare, 0, 0));
}

TEST_P(EachAlgorithm, PartnersSplitTheirShare) {
  const Analysis won = Analyze("white:red=a10:white=Sk4:black=Sk12", {.limits = {.depth = 8}},
                               {.hash_megabytes = 1}, "super-partners");
  EXPECT_EQ(won.proof.value().outcome, Outcome::kWin);
  EXPECT_THAT(won.lines[0].shares, ElementsAre(0, kWholeShare / 2, 0, kWholeShare / 2));
}

TEST_P(EachAlgorithm, GivesUpCapturesRatherThanItsLimit) {
  const Analysis analysis = Analyze(kCrowded, {.limits = {.nodes = 1}, .prove = false});
  EXPECT_EQ(analysis.depth, 1);
  EXPECT_LT(analysis.nodes, 3 * 4562U);
}

TEST(TwoSides, AreSearchedByAlphaBetaUnlessMonteCarloIsAskedFor) {
  for (const auto& [game, position] :
       {std::pair("super-partners", kMiddleGame),
        std::pair("super", std::string_view("red:red=d3,f5,g2,Kh7,i4:white=a6,c8,d7,QLe12"))}) {
    const auto nodes = [&](const SearchFeatures& features) {
      return Must(Must(Must(FindVariant(game))->CreateAnalyst({.hash_megabytes = 1}))
                      ->Analyze(*Load(position, game),
                                {.limits = {.depth = 5}, .features = features}))
          .nodes;
    };
    EXPECT_EQ(nodes({}), nodes({.algorithm = Algorithm::kParanoid})) << game;
    EXPECT_NE(nodes({}), nodes({.two_sided = Algorithm::kMonteCarlo})) << game;
  }
}

TEST(SuperPlayer, HuntsDownTheLastKing) {
  const std::unique_ptr<GameState> game = Load("red:red=Sd1,Sf1:white=Kk14");
  const auto analyst = Must(Must(FindVariant("super"))->CreateAnalyst({.hash_megabytes = 1}));
  ComputerPlayer player(*analyst, {.limits = {.nodes = 5000}}, 1);
  while (!game->Result().has_value()) Must(game->Play(Must(player.Decide(*game)).move.text));
  EXPECT_EQ(game->Result()->winners, PlayerSet::Only(0));
}

TEST(MonteCarlo, GoesOnWithItsTreeUntilItIsToldToForget) {
  const auto analyst = Must(Must(FindVariant("super"))->CreateAnalyst({.hash_megabytes = 4}));
  const std::unique_ptr<GameState> game = Load(kMiddleGame);
  const Analysis first = Must(analyst->Analyze(*game, {.limits = {.nodes = 20'000}}));
  ASSERT_GT(first.lines[0].moves.size(), 5U);
  for (int ply = 0; ply < 4; ++ply) game->Make(first.lines[0].moves[ply]);
  const auto glance = [&] {
    return Must(analyst->Analyze(*game, {.limits = {.depth = 1}})).lines[0].moves;
  };
  const std::vector<MoveView> kept = glance();
  EXPECT_EQ(kept.size(), first.lines[0].moves.size() - 4);
  EXPECT_EQ(kept[0].text, first.lines[0].moves[4].text);
  analyst->Forget();
  EXPECT_EQ(glance().size(), 1U);
}

}  // namespace
}  // namespace crownhead
