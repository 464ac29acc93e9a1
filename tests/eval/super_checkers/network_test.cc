#include "eval/super_checkers/network.h"

#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/super_checkers/notation.h"
#include "eval/super_checkers/weights_file.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/engine/super_checkers/random_position.h"
#include "tests/support.h"

namespace crownhead::super_checkers {
namespace {

using testing::HasSubstr;

Features Describe(std::string_view position, Player player) {
  return Survey<SoloRules>(PositionFrom<Solo>(position)).Describe(player);
}

Score RedsShare(std::string_view position) {
  return NetworkEvaluator<SoloRules>().Evaluate(PositionFrom<Solo>(position))[kRed];
}

TEST(Features, KnowTheDeadEnds) {
  const Features features = Describe("red:red=a10,b11,n11,c10,d1:white=a4", kRed);
  EXPECT_EQ(features[kDoomedMen], 3);
  EXPECT_EQ(features[kMen], 2);
}

TEST(Features, NonZeroFindsEachValueInEachPlace) {
  for (int feature = 0; feature < kFeatures; ++feature) {
    for (const uint8_t value : {1, 127, 128, 255}) {
      Features features{};
      features[feature] = value;
      EXPECT_EQ(NonZero(features), uint64_t{1} << feature);
    }
  }
  Features all;
  all.fill(255);
  EXPECT_EQ(NonZero(all), (uint64_t{1} << kFeatures) - 1);
}

TEST(Features, KnowWhoMovesFirst) {
  EXPECT_EQ(Describe("white:red=g6:white=f5:blue=d13", kRed)[kMenAttackedFirst], 1);
  EXPECT_EQ(Describe("blue:red=g6:white=f5:blue=d13", kRed)[kMenAttackedFirst], 0);
  EXPECT_EQ(Describe("blue:red=g6:white=f5:blue=d13", kRed)[kMenAttackedLater], 1);
  EXPECT_EQ(Describe("white:red=Kh7:white=Se4:blue=d13", kRed)[kKingsAttackedFirst], 1);
}

TEST(Network, ValuesEachRankAboveTheLast) {
  Score last = 0;
  for (const std::string_view rank : {"", "K", "QL", "S"}) {
    const Score share = RedsShare(absl::StrCat(
        "red:red=d1,f1,", rank, "h7:white=a4,a6,Kb9:blue=e14,g14,Ki12:black=n5,n7,Km10"));
    EXPECT_GT(share, last) << rank;
    last = share;
  }
}

TEST(Network, KnowsThatATradeHelpsTheBystanders) {
  EXPECT_GT(
      RedsShare("red:red=d1,f1,h1,e2:white=a4,a6:blue=e14,g14:black=n5,n7,n9,m6"),
      RedsShare("red:red=d1,f1,h1,e2:white=a4,a6,a8,b5:blue=e14,g14,i14,f13:black=n5,n7,n9,m6"));
}

template <class Rules>
void CheckShares() {
  using G = SuperCheckers<Rules>;
  auto random = SeededRandom(5);
  for (int i = 0; i < 2000; ++i) {
    const auto position = RandomPosition<G>(random, kMaxPieces);
    if (position.IsOver()) continue;
    const Shares<G> shares = NetworkEvaluator<Rules>().Evaluate(position);
    ASSERT_EQ(std::reduce(shares.begin(), shares.end(), 0), kWholeShare);
    for (int side = 0; side < G::kSides; ++side)
      ASSERT_EQ(shares[side] > 0, !(G::PlayersIn(position) & TeamOf<G>(side)).empty());
  }
}

TEST(Network, SharesOutTheWholeAmongThoseWhoAreIn) {
  CheckShares<SoloRules>();
  CheckShares<PartnerRules>();
}

TEST(WeightsFile, RoundTripsAndRefusesWhatIsWrong) {
  const std::string text = FormatWeights(ShippedNetwork(SoloRules()), "super");
  EXPECT_EQ(Must(ParseWeights(text, "super")).inputs, ShippedNetwork(SoloRules()).inputs);
  EXPECT_EQ(FormatWeights(
                Must(ParseWeights("\ufeff" + absl::StrReplaceAll(text, {{"\n", "\r\n"}}), "super")),
                "super"),
            text);
  EXPECT_THAT(ErrorOf(ParseWeights(text, "super-partners")), HasSubstr("start with"));
  EXPECT_THAT(ErrorOf(ParseWeights(text.substr(0, text.size() - 4), "super")),
              HasSubstr("there should be"));
  EXPECT_THAT(ErrorOf(ParseWeights(text.substr(0, text.rfind(' ')) + " nan,", "super")),
              HasSubstr("'nan' is not a weight"));
}

}  // namespace
}  // namespace crownhead::super_checkers
