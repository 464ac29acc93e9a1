// One test for each ruling in docs/super-checkers.md.

#include <string>
#include <string_view>
#include <vector>

#include "engine/super_checkers/notation.h"
#include "engine/typed_game_state.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead::super_checkers {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::UnorderedElementsAre;

template <class G = Solo>
TypedGameState<G> Game(std::string_view position, std::string_view moves = "") {
  TypedGameState<G> game(PositionFrom<G>(position));
  Must(game.PlayAll(moves));
  return game;
}

template <class G = Solo>
std::vector<std::string> Moves(std::string_view position) {
  std::vector<std::string> texts;
  for (const MoveView& move : Game<G>(position).LegalMoves()) texts.push_back(move.text);
  return texts;
}

template <class G = Solo>
std::string After(std::string_view position, std::string_view moves) {
  return Game<G>(position, moves).PositionText();
}

template <class G = Solo>
std::string Refusal(std::string_view position, std::string_view move) {
  return ErrorOf(Game<G>(position).Play(move));
}

TEST(Ruling, TheBoardIsACentreWithFourArms) {
  EXPECT_EQ(Count(kBoard), 80);
  EXPECT_EQ(
      FormatLayout(Solo::Start()),
      "red:red=d1,d3,e2,f1,f3,g2,h1,h3,i2,j1,j3,k2:white=a4,a6,a8,a10,b5,b7,b9,b11,c4,c6,c8,c10:"
      "blue=d13,e12,e14,f13,g12,g14,h13,i12,i14,j13,k12,k14:black=l5,l7,l9,l11,m4,m6,m8,m10,n5,n7,"
      "n9,n11");
  EXPECT_THAT(Moves("red:red=d3:black=n5"), ElementsAre("d3-c4", "d3-e4"));
  EXPECT_THAT(Moves("blue:blue=k12:red=d1"), ElementsAre("k12-j11", "k12-l11"));
}

TEST(Ruling, EachRankIsCrownedOnItsOwnRow) {
  EXPECT_THAT(After("red:red=d13:black=n5", "d13-e14"), HasSubstr("red=Ke14"));
  EXPECT_THAT(After("red:red=Kb5:black=n5", "b5-a6"), HasSubstr("red=QLa6"));
  EXPECT_THAT(After("red:red=Km8:black=n5", "m8-n9"), HasSubstr("red=QRn9"));
  EXPECT_THAT(After("white:white=Kd13:black=n5", "d13-e14"), HasSubstr("white=QLe14"));
  EXPECT_THAT(After("red:red=b5:black=n5", "b5-a6"), HasSubstr("red=a6"));
}

TEST(Ruling, TheLastKingRowIsTheOtherSides) {
  EXPECT_THAT(After("red:red=QLm8:black=n5", "m8-n9"), HasSubstr("red=Sn9"));
  EXPECT_THAT(After("red:red=QLb5:black=n5", "b5-a6"), HasSubstr("red=QLa6"));
  EXPECT_THAT(After("red:red=QRb5:black=n5", "b5-a6"), HasSubstr("red=Sa6"));
}

TEST(Ruling, NobodyJumpsTheirOwnPiece) {
  EXPECT_THAT(Refusal("red:red=f5,g6:black=n5", "f5xh7"), HasSubstr("cannot jump your own piece"));
}

TEST(Ruling, ARunOfJumpsIsOneAction) {
  EXPECT_THAT(Moves("red:red=f5:white=g6,i8:black=n5"), ElementsAre("f5xh7xj9"));
  EXPECT_THAT(Moves("red:red=QLf5:white=g6,i8:black=n5"), Contains("f5xh7xj9-k10"));
  EXPECT_THAT(Refusal("red:red=QLf5:black=n5", "f5-g6-h7-i8"), HasSubstr("a Queen has 2 actions"));
  EXPECT_THAT(Moves("red:red=Sf5:black=n5"), Contains("f5-g6-h7-i8"));
}

TEST(Ruling, IfAnyPieceCanCaptureTheFirstLegIsACapture) {
  EXPECT_THAT(Moves("red:red=f5,Sk4:white=g6:black=n11"), ElementsAre("f5xh7"));
}

TEST(Ruling, TheMovingPieceCapturesWhileItHasAnAction) {
  const std::vector<std::string> moves = Moves("red:red=QLf5:white=h7:black=n11");
  EXPECT_THAT(moves, Contains("f5-g6xi8"));
  EXPECT_THAT(moves, Not(Contains("f5-g6")));
  EXPECT_THAT(Moves("red:red=Kf5:white=h7:black=n11"), Contains("f5-g6"));
}

TEST(Ruling, APlayerMayStopAfterAnyLegButMustChangeTheBoard) {
  EXPECT_THAT(Moves("red:red=Sf5:black=n5"), IsSupersetOf({"f5-g6", "f5-g6-h7"}));
  EXPECT_EQ(Refusal("red:red=Sf5:black=n5", "f5-g6-f5"), "a turn must change the board");
}

TEST(Ruling, NobodyNeedHopToACaptureButHavingHoppedMustTakeIt) {
  EXPECT_THAT(Moves<Partners>("red:red=f3:blue=g4:white=i6"),
              UnorderedElementsAre("f3-e4", "f3^h5xj7"));
  EXPECT_EQ(After<Partners>("red:red=f3:blue=g4:white=i6,a4", "f3^h5xj7"),
            "white:red=j7:white=a4:blue=g4:black=");
}

TEST(Ruling, AHopIsALegalMove) {
  EXPECT_THAT(Moves<Partners>("red:red=d1:white=a4:blue=e2:black=n5"), ElementsAre("d1^f3"));
}

TEST(Ruling, NoPartnerIsHoppedTwiceInATurn) {
  EXPECT_THAT(Refusal<Partners>("red:red=Sf3:blue=g4:white=a10", "f3^h5^f3-e4"),
              HasSubstr("hopped twice"));
}

TEST(Ruling, ACapturedPieceLeavesAtOnce) {
  EXPECT_THAT(Moves("red:red=QLf5:white=g6:black=n11"), Contains("f5xh7-g6"));
}

TEST(Ruling, CrowningEndsTheTurn) {
  EXPECT_THAT(Moves("red:red=e12:blue=f13,h13"), ElementsAre("e12xg14"));
  EXPECT_THAT(Refusal("red:red=QRb5:black=n5", "b5-a6-b7-c8"), HasSubstr("ends on a6"));
}

TEST(Ruling, AManInADeadEndStays) {
  EXPECT_THAT(Moves("red:red=b11,n11,d1:black=n5"), ElementsAre("d1-e2"));
}

TEST(Ruling, APlayerWhoCannotMoveIsOutWhenTheTurnComes) {
  auto game = Game("black:red=b11:white=a4:blue=d13:black=n5", "n5-m6");
  EXPECT_EQ(game.PositionText(), "white:red=:white=a4:blue=d13:black=m6");
  ASSERT_EQ(game.played()[0].exits.size(), 1U);
  EXPECT_EQ(game.played()[0].exits[0].reason, "cannot move");
  // Not before, since the others may yet free the piece or jump it.
  EXPECT_EQ(After("white:red=b11:white=a4:blue=d13", "a4-b5"),
            "blue:red=b11:white=b5:blue=d13:black=");
}

TEST(Ruling, LoadingPutsOutAPlayerWhoCannotMove) {
  std::vector<std::string> warnings;
  EXPECT_EQ(FormatLayout(Must(
                Notation<Solo>::ParsePosition("red:red=b11:white=a4:blue=d13:black=", warnings))),
            "white:red=:white=a4:blue=d13:black=");
  EXPECT_THAT(warnings, ElementsAre("Red cannot move, so is out"));
}

TEST(Ruling, TheLastPlayerWinsBlockedOrNot) {
  EXPECT_EQ(Game("red:red=d9:white=c10", "d9xb11").Result().value().winners, PlayerSet::Only(kRed));
}

TEST(Ruling, BothPartnersWinEvenIfOneIsOut) {
  EXPECT_EQ(Game<Partners>("red:red=f5:white=g6", "f5xh7").Result().value().winners,
            PlayerSet::Only(kRed).With(kBlue));
}

TEST(Ruling, AThirdRepetitionDraws) {
  constexpr std::string_view kRound = "f5-g6 k10-j9 d11-e10 g6-f5 j9-k10 e10-d11 ";
  auto game = Game("red:red=Kf5:white=Kk10:black=Kd11", kRound);
  EXPECT_FALSE(game.Result().has_value());
  Must(game.PlayAll(kRound));
  EXPECT_TRUE(game.Result().value().winners.empty());
}

TEST(Ruling, TwoHundredQuietTurnsDraw) {
  auto random = SeededRandom(1);
  History<Solo> history(PositionFrom<Solo>("red:red=Sf3:white=Sb7:blue=Sh13"));
  int turns = 0;
  for (; !history.End().has_value(); ++turns) {
    MoveList<Move> moves = MovesIn<Solo>(history.position());
    // Each keeps to its own arm.
    std::erase_if(moves, [&](Move move) {
      return (SquareBit(move.to()) & kArms[history.position().ToMove()]) == 0 ||
             history.Occurrences(history.position().After(move)) > 0;
    });
    history.Play(moves.at(random() % moves.size()));
  }
  EXPECT_EQ(history.End(), Ending::kNoProgress);
  EXPECT_EQ(turns, 200);
}

TEST(Ruling, FourThingsRestartTheCount) {
  const auto quiet = [](std::string_view position, std::string_view move) {
    return Game(position, move).quiet_plies();
  };
  EXPECT_EQ(quiet("red:red=Kf5:white=a4:black=n5", "f5-g6"), 1);
  EXPECT_EQ(quiet("red:red=f5:white=a4:black=n5", "f5-g6"), 0);
  EXPECT_EQ(quiet("red:red=Kf5:white=a4,g6:black=n5", "f5xh7"), 0);
  EXPECT_EQ(quiet("red:red=Kb7:white=a4:black=n5", "b7-a8"), 0);
  EXPECT_EQ(quiet("red:red=Kf5:white=k14:black=n5", "f5-g6"), 0);
}

TEST(Ruling, APlayerWhoResignsIsOut) {
  auto game = Game("red:red=f5:white=a4:black=n5", "resign");
  EXPECT_EQ(game.PositionText(), "white:red=:white=a4:blue=:black=n5");
  EXPECT_EQ(game.played()[0].exits.at(0).reason, "resigned");
  Must(game.Play("Resign"));
  EXPECT_EQ(game.Result().value().winners, PlayerSet::Only(kBlack));
}

TEST(Ruling, RoutesThatLeaveTheSameBoardAreOneMove) {
  // The King can go round the four men either way.
  const auto game = Game("red:red=Kh3:white=g4,i4,g6,i6,a4");
  EXPECT_EQ(game.LegalMoves().size(), 1U);
  EXPECT_EQ(After("red:red=QLf5:black=n5", "f5-g6-h5"), After("red:red=QLf5:black=n5", "f5-g4-h5"));
}

}  // namespace
}  // namespace crownhead::super_checkers
