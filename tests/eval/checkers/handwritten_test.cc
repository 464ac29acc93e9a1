#include "eval/checkers/handwritten.h"

#include <cstdlib>
#include <string_view>

#include "engine/checkers/notation.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead::checkers {
namespace {

template <class Rules = EnglishRules>
Score Worth(std::string_view position) {
  return HandwrittenEvaluator<Rules>().Evaluate(PositionFrom<English>(position));
}

Bitboard TurnedRound(Bitboard squares) {
  Bitboard turned = 0;
  for (; squares != 0; squares &= squares - 1) turned |= SquareBit(33 - SquareNumber(squares));
  return turned;
}

template <class Rules>
void CheckSymmetry() {
  auto random = SeededRandom(3);
  for (int trial = 0; trial < 3000; ++trial) {
    const Position position = RandomGame<Checkers<Rules>>(random, trial % 90).position();
    const Position mirrored(Opponent(position.ToMove()), TurnedRound(position.pieces(kWhite)),
                            TurnedRound(position.pieces(kBlack)), TurnedRound(position.kings()));
    ASSERT_EQ(HandwrittenEvaluator<Rules>().Evaluate(position),
              HandwrittenEvaluator<Rules>().Evaluate(mirrored))
        << FormatFen(position);
  }
}

TEST(Handwritten, TreatsBothColoursAlike) {
  CheckSymmetry<EnglishRules>();
  CheckSymmetry<FlyingRules>();
}

TEST(Handwritten, ValuesAManAtAboutAHundred) {
  EXPECT_EQ(Worth("B:W21-32:B1-12"), 0);
  EXPECT_NEAR(Worth("B:W21-28,30-32:B1-12"), 100, 15);
  EXPECT_NEAR(Worth("W:W21-28,30-32:B1-12"), -100, 15);
}

TEST(Handwritten, LikesTradesWhenAhead) {
  EXPECT_GT(Worth("B:WK32:BK1,K5"), Worth("B:WK32,K28,K29:BK1,K5,K4,K2"));
}

TEST(Handwritten, KnowsThatTwoKingsCannotCatchAFlyingOne) {
  EXPECT_LT(Worth<FlyingRules>("B:WK32:BK2,K3"), 50);
  EXPECT_GT(Worth<FlyingRules>("B:WK32:BK2,K3,K4,K12"), 500);
}

TEST(Handwritten, StaysBelowTheScoresOfForcedResults) {
  EXPECT_LT(std::abs(Worth<FlyingRules>("B:W:BK9-20")), kMaxEvaluation);
  EXPECT_LT(std::abs(Worth<FlyingRules>("W:W32:BK9-20")), kMaxEvaluation);
}

}  // namespace
}  // namespace crownhead::checkers
