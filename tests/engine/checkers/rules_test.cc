#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/checkers/ballot.h"
#include "engine/checkers/notation.h"
#include "engine/typed_game_state.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/engine/invariants.h"
#include "tests/support.h"

namespace crownhead::checkers {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

template <class G>
std::vector<std::string> Moves(std::string_view position) {
  std::vector<std::string> texts;
  for (const MoveView& move : TypedGameState<G>(PositionFrom<G>(position)).LegalMoves()) {
    texts.push_back(move.text);
  }
  return texts;
}

template <class G>
std::string After(std::string_view position, std::string_view moves) {
  return FormatFen(HistoryFrom<G>(position, moves).position());
}

TEST(Checkers, BlackStartsFromTheLowSquares) {
  EXPECT_THAT(Moves<English>(FormatFen(English::Start())),
              ElementsAre("9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"));
}

TEST(Checkers, AManGoesForwardAndAKingAnyWay) {
  EXPECT_THAT(Moves<English>("B:W32:B15"), ElementsAre("15-18", "15-19"));
  EXPECT_THAT(Moves<English>("B:W32:BK15"), ElementsAre("15-10", "15-11", "15-18", "15-19"));
}

TEST(Checkers, AManDoesNotCaptureBackward) {
  EXPECT_THAT(Moves<English>("B:W10:B15"), ElementsAre("15-18", "15-19"));
  EXPECT_THAT(Moves<English>("B:W10:BK15"), ElementsAre("15x6"));
}

TEST(Checkers, CapturingIsCompulsoryWithAFreeChoice) {
  EXPECT_THAT(Moves<English>("B:W6,15,16:B1,12,4"), ElementsAre("1x10x19", "12x19"));
}

TEST(Checkers, CrowningEndsTheMove) {
  EXPECT_THAT(Moves<English>("B:W26,27:B22"), ElementsAre("22x31"));
  EXPECT_EQ(After<English>("B:W26,27:B22", "22x31"), "W:W27:BK31");
  EXPECT_THAT(Moves<English>("B:W26,27:BK22"), ElementsAre("22x31x24"));
}

TEST(Checkers, ARoundTripIsOneMoveEitherWay) {
  constexpr std::string_view kRing = "B:W6,7,14,15,K32:BK2";
  EXPECT_THAT(Moves<English>(kRing), ElementsAre("2x9x18x11x2"));
  EXPECT_EQ(After<English>(kRing, "2x11x18x9x2"), "W:WK32:BK2");
  EXPECT_EQ(MovesIn<English::WithSeparateRoutes>(PositionFrom<English>(kRing)).size(), 2U);
}

TEST(Checkers, OnlyThePlayerToMoveLosesByBeingBlocked) {
  EXPECT_THAT(Moves<English>("W:W5:B1"), IsEmpty());
  EXPECT_EQ(DescribeEnd(PositionFrom<English>("W:W5:B1")), "White cannot move");
  EXPECT_EQ(English::Winners(PositionFrom<English>("W:W5:B1")), PlayerSet::Only(kBlack));
  EXPECT_THAT(Moves<English>("B:W5:B1"), ElementsAre("1-6"));
}

TEST(Flying, AKingSlidesUntilItIsBlocked) {
  EXPECT_THAT(Moves<Flying>("B:W32:BK4,18"), ElementsAre("4-8", "4-11", "4-15", "18-22", "18-23"));
}

TEST(Flying, AKingCapturesFromAfarAndLandsAnywhereBeyond) {
  EXPECT_THAT(Moves<Flying>("B:W18:BK4"), ElementsAre("4x22", "4x25", "4x29"));
}

TEST(Flying, MenStillCaptureForwardOnly) {
  EXPECT_THAT(Moves<Flying>("B:W10:B15"), ElementsAre("15-18", "15-19"));
}

TEST(Flying, AKingMustLandWhereItCanCaptureAgain) {
  EXPECT_THAT(Moves<Flying>("B:W11,26:BK4"), ElementsAre("4x22x31"));
}

TEST(Flying, CapturedPiecesBlockAndAreNotJumpedTwice) {
  // Were 18 lifted at once, the king could turn back through it and take 11.
  EXPECT_THAT(Moves<Flying>("B:W11,18:BK15"),
              ElementsAre("15x4", "15x8", "15x22", "15x25", "15x29"));
}

TEST(Flying, RoutesThatLeaveTheSameBoardAreOneMove) {
  EXPECT_THAT(Moves<Flying>("B:W8,25:BK4"), ElementsAre("4x11x29"));
  EXPECT_EQ(After<Flying>("B:W8,25:BK4", "4x22x29"), "W:W:BK29");
}

// Random games seldom crowd the board with kings, where captures are most tangled.
TEST(RandomBoards, KeepTheInvariants) {
  auto random = SeededRandom(1);
  std::vector<int> squares(kSquares);
  std::iota(squares.begin(), squares.end(), 1);
  for (int trial = 0; trial < 4000 && !HasFailure(); ++trial) {
    std::ranges::shuffle(squares, random);
    std::array<Bitboard, 2> pieces{};
    Bitboard kings = random();
    kings &= random();
    for (const Player side : {kBlack, kWhite}) {
      const int count = 1 + static_cast<int>(random() % kMaxPieces);
      for (int i = 0; i < count; ++i) pieces[side] |= SquareBit(squares[side * kMaxPieces + i]);
      kings |= pieces[side] & kCrowningRows[side];
    }
    const Position position(trial % 2, pieces[0], pieces[1], kings & (pieces[0] | pieces[1]));
    CheckInvariants<English>(position);
    CheckInvariants<Flying>(position);
  }
}

TEST(Ballot, Has174DifferentOpeningsOfWhich156ArePlayed) {
  std::set<std::string> positions;
  for (const BallotOpening& opening : ThreeMoveBallot()) {
    EXPECT_EQ(record::ListedMoves(opening.moves).size(), 3U);
    positions.insert(After<English>(FormatFen(English::Start()), opening.moves));
  }
  EXPECT_EQ(positions.size(), 174U);
  EXPECT_EQ(std::ranges::count(ThreeMoveBallot(), false, &BallotOpening::barred), 156);
}

}  // namespace
}  // namespace crownhead::checkers
