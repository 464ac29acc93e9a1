#include "engine/super_checkers/notation.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/super_checkers/turn.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/engine/super_checkers/random_position.h"
#include "tests/support.h"

namespace crownhead::super_checkers {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kClean = "red:red=d1,Kh5:white=a4,QLc6:blue=:black=Sl5";

std::string Read(std::string_view text, std::vector<std::string>& warnings) {
  const auto position = Notation<Solo>::ParsePosition(text, warnings);
  return position.ok() ? FormatLayout(*position) : ErrorOf(position);
}

std::string Read(std::string_view text) {
  std::vector<std::string> warnings;
  return Read(text, warnings);
}

std::string ReadMove(std::string_view position, std::string_view text) {
  const auto start = PositionFrom<Solo>(position);
  const absl::StatusOr<Move> move = Notation<Solo>::ParseMove(start, text);
  return move.ok() ? Notation<Solo>::DescribeMove(start, *move).text : ErrorOf(move);
}

TEST(Position, IsReadAsPeopleTypeIt) {
  for (const std::string_view text :
       {"RED:RED=D1,KH5:WHITE=A4,QLC6:BLUE=:BLACK=SL5",
        " red : black = sl5 : white = qlc6 , a4 : red = kh5 d1 : blue = . ",
        "[FEN \"red:red=d1,Kh5,:white=a4,QLc6:blue=:black=Sl5\"]",
        "red:red=d1,\u00a0Kh5:white=a4,QLc6:black=Sl5:"}) {
    EXPECT_EQ(Read(text), kClean) << text;
  }
  EXPECT_EQ(Read("red:red=k2,kk4:white=a4"), "red:red=k2,Kk4:white=a4:blue=:black=");
}

TEST(Position, ErrorsNameTheCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "is not the player to move"},
           {"B:W21:B1", "is not the player to move"},
           {"green:red=d1", "no player 'green'"},
           {"red:rad=d1", "did you mean red?"},
           {"red:red=d1:a4", "starts with a player and ="},
           {"red:red=d1:red=f1", "listed twice"},
           {"red:red=d1:white=d1", "d1 is used twice"},
           {"red:red=a2", "'a2' is off the board"},
           {"red:red=z5", "'z5' is off the board"},
           {"red:red=d99999999999", "off the board"},
           {"red:red=d2", "'d2' is not a playing square"},
           {"red:red=Qd1", "as QL or QR"},
           {"red:red=Zd1", "is no piece"},
           {"red:red=d", "expected a square"},
           {"red:red=:white=", "no pieces on the board"},
           {"red:red=d1,d3,e2,f1,f3,g2,h1,h3,i2,j1,j3,k2,k4", "Red has 13 pieces"}}) {
    EXPECT_THAT(Read(text), HasSubstr(cause)) << text;
  }
}

TEST(Position, WarnsOfWhatItCorrects) {
  std::vector<std::string> warnings;
  EXPECT_EQ(Read("blue:red=e14,Ka4:white=c6:blue=", warnings),
            "red:red=QLa4,Ke14:white=c6:blue=:black=");
  EXPECT_THAT(warnings,
              ElementsAre(HasSubstr("read as a King"), HasSubstr("read as a Queen"),
                          HasSubstr("Black has no list"), HasSubstr("Blue has no pieces")));
}

TEST(Turn, IsReadAsPeopleTypeIt) {
  for (const std::string_view text :
       {"h5-i6xk8-j9", "H5 I6 K8 J9", "h5i6k8j9", "Sh5\u2013i6\u00d7k8:j9!", "h5 - k8 - j9"}) {
    EXPECT_EQ(ReadMove("red:red=Sh5:white=j7:black=n5", text), "h5-i6xk8-j9") << text;
  }
}

TEST(Turn, ItsEndsAreEnoughWhenTheyHaveOneMeaning) {
  EXPECT_EQ(ReadMove("red:red=Sh5:white=j7:black=n5", "h5-l9"), "h5-i6xk8-l9");
  EXPECT_THAT(ReadMove("red:red=Sh5:white=j7:black=n5", "h5-j7"), HasSubstr("h5-i6xk8-j7"));

  EXPECT_THAT(ReadMove("red:red=h3:white=g4,i4,g6,i6", "h3-h7"),
              AllOf(HasSubstr("ambiguous"), HasSubstr("h3xf5xh7 or h3xj5xh7")));
}

TEST(Turn, AWholeRouteMeansThatRoute) {
  constexpr std::string_view kTwoWays = "red:red=Sf5:white=g6,e6,e8:black=n11";
  EXPECT_EQ(ReadMove(kTwoWays, "f5xh7"), "f5xh7");
  EXPECT_EQ(ReadMove(kTwoWays, "f5xd7xf9-g8-h7"), "f5xd7xf9-g8-h7");
}

TEST(Turn, ErrorsNameTheCause) {
  for (const auto& [text, cause] :
       std::vector<std::pair<std::string, std::string>>{{"11-15", "is not a turn"},
                                                        {"d5", "needs the square it starts on"},
                                                        {"d5-", "a square is missing"},
                                                        {"f5-g6", "there is no piece on f5"},
                                                        {"a4-b5", "is White's, and Red is to move"},
                                                        {"d5-c4", "cannot move backward"},
                                                        {"d5-e6", "e6 is occupied"},
                                                        {"d5xb7", "nothing to jump"},
                                                        {"d5-d9", "cannot get from d5 to d9"},
                                                        {"d5-c6-d7", "has 1 action"}}) {
    EXPECT_THAT(ReadMove("red:red=d5,e6:white=a4", text), HasSubstr(cause)) << text;
  }
  EXPECT_EQ(ReadMove("red:red=f5,d1:white=g6,i8", "d1-e2"), "you must capture: f5xh7");
  EXPECT_EQ(ReadMove("red:red=f5,d1:white=g6,i8", "f5xh7"),
            "on h7 the piece must capture: f5xh7xj9");
}

void CollectMoves(const Turn& turn, std::vector<Move>& moves) {
  if (turn.MayStop() && std::ranges::count(moves, turn.move()) == 0) moves.push_back(turn.move());
  for (const Square to : turn.Targets()) CollectMoves(turn.Then(to), moves);
}

// Playouts seldom reach such positions.
template <class Rules>
void CheckCrowdedPositions() {
  using G = SuperCheckers<Rules>;
  auto random = SeededRandom(3);
  for (int i = 0; i < 400 && !testing::Test::HasFailure(); ++i) {
    const auto position = RandomPosition<G>(random, 5, i % 2 == 0 ? kCentre : kBoard);
    if (position.IsOver()) continue;
    std::vector<Move> leg_by_leg;
    for (Bitboard rest = position.mover(); rest != 0; rest &= rest - 1) {
      CollectMoves(Turn(position, Rules::kPartners, LowestSquare(rest)), leg_by_leg);
    }
    EXPECT_TRUE(std::ranges::is_permutation(MovesIn<G>(position), leg_by_leg))
        << FormatLayout(position);
    for (const Move move : leg_by_leg) {
      EXPECT_TRUE(Must(Notation<G>::ParseMove(
                      position, Notation<G>::DescribeMove(position, move).text)) == move);
    }
  }
}

TEST(Turn, LegByLegFindsTheGeneratorsMoves) {
  CheckCrowdedPositions<SoloRules>();
  CheckCrowdedPositions<PartnerRules>();
}

}  // namespace
}  // namespace crownhead::super_checkers
