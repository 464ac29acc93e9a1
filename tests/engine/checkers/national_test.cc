// Pool, Russian and Brazilian checkers: where they differ, their draws, and their notation.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/checkers/game.h"
#include "engine/checkers/notation.h"
#include "engine/typed_game_state.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead::checkers {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

template <class G>
std::vector<std::string> Moves(std::string_view position) {
  std::vector<std::string> texts;
  for (const MoveView& move : TypedGameState<G>(PositionFrom<G>(position)).LegalMoves())
    texts.push_back(move.text);
  return texts;
}

// The position that the moves lead to, or why they are refused.
template <class G>
std::string After(std::string_view position, std::string_view moves) {
  TypedGameState<G> game(PositionFrom<G>(position));
  const absl::Status status = game.PlayAll(moves);
  return status.ok() ? game.PositionText() : ErrorOf(status);
}

TEST(Captures, MenCaptureBackward) {
  EXPECT_THAT(Moves<Pool>("B:W14:B18"), ElementsAre("18x9"));
  EXPECT_THAT(Moves<Russian>("W:We5:Bd4"), ElementsAre("e5:c3"));
  EXPECT_THAT(Moves<Brazilian>("W:We5:Bd4"), ElementsAre("e5xc3"));
}

TEST(Captures, OnlyARussianManIsCrownedAsItPassesTheFarRow) {
  EXPECT_EQ(After<Pool>("B:W26,27:B24", "24x31x22"), "W:W:B22");
  EXPECT_EQ(After<Brazilian>("W:Wb6:Bc7,e7", "b6xd8xf6"), "B:Wf6:B");
  EXPECT_THAT(Moves<Russian>("W:Wb6:Bc7,e7"),
              UnorderedElementsAre("b6:d8:f6", "b6:d8:g5", "b6:d8:h4"));
  EXPECT_EQ(After<Russian>("W:Wb6:Bc7,e7", "b6:d8:f6"), "B:WKf6:B");
}

TEST(Captures, OnlyARussianManFliesOnFromTheFarRow) {
  EXPECT_EQ(After<Pool>("B:W22,27:B24", "24x31"), "W:W22:BK31");
  EXPECT_EQ(After<Brazilian>("W:Wb6:Bc7,f6", "b6xd8"), "B:WKd8:Bf6");
  EXPECT_THAT(Moves<Russian>("W:Wb6:Bc7,f6"), UnorderedElementsAre("b6:d8:g5", "b6:d8:h4"));
}

TEST(Captures, OnlyInBrazilianMustTheMostBeTakenAndAKingCountsAsOne) {
  constexpr std::string_view kChoice = "W:Wa3,h2:Bb4,d6,Kg3";
  EXPECT_THAT(Moves<Pool>("B:W16,23,K9:B5,12"), UnorderedElementsAre("5x14", "12x19x26"));
  EXPECT_THAT(Moves<Russian>(kChoice), UnorderedElementsAre("h2:f4", "a3:c5:e7"));
  EXPECT_THAT(Moves<Brazilian>(kChoice), ElementsAre("a3xc5xe7"));
  EXPECT_THAT(After<Brazilian>(kChoice, "h2xf4"), HasSubstr("the most pieces: a3xc5xe7"));
}

TEST(Captures, ACapturedPieceBlocksUntilTheMoveEnds) {
  constexpr std::string_view kRing = "W:WKe3:Bd4,f4,b6,d6,f6";
  EXPECT_EQ(After<Russian>(kRing, "e3:c5:e7:g5:e3"), "B:WKe3:Bb6");
  EXPECT_THAT(After<Russian>(kRing, "e3:c5:e7:g5:e3:a7"), HasSubstr("ends on e3"));
  EXPECT_THAT(After<Brazilian>(kRing, "e3xc5xe7xg5xe3xa7"), HasSubstr("ends on e3"));
  EXPECT_THAT(After<Pool>("B:W14,15,22,23,24:BK10", "10x19x26x17x10x28"), HasSubstr("ends on 10"));
}

struct Draw {
  size_t plies;
  std::string reason;

  [[maybe_unused]] friend bool operator==(const Draw&, const Draw&) = default;
  [[maybe_unused]] friend std::ostream& operator<<(std::ostream& out, const Draw& draw) {
    return out << draw.plies << " plies, " << draw.reason;
  }
};

// Plays moves that `suit`, and that neither offer a capture nor repeat a position, to the end.
template <class G>
Draw Shuffle(
    std::string_view start, const std::function<bool(const History<G>&)>& suits =
                                [](const History<G>& game) { return game.quiet_plies() > 0; }) {
  TypedGameState<G> game(PositionFrom<G>(start));
  const std::function<bool()> go_on = [&] {
    if (game.Result().has_value()) return true;
    for (const MoveView& move : game.LegalMoves()) {
      game.Make(move);
      const History<G>& now = game.history();
      if (!G::MustCapture(now.position()) && now.Occurrences(now.position()) == 1 && suits(now) &&
          go_on())
        return true;
      game.Undo();
    }
    return false;
  };
  return go_on() ? Draw{game.played().size(), game.Result()->reason} : Draw{};
}

template <class G, bool kHolds>
bool LongDiagonalIs(const History<G>& game) {
  return Forces::In(game.position()).lone_king_holds_long_diagonal == kHolds;
}

TEST(Draws, KingsAloneMayMoveForSoLong) {
  EXPECT_EQ(Shuffle<Pool>("B:WK29,K30,K31:BK1,K2,K3"),
            (Draw{60, "60 plies with no capture and no man moved"}));
  EXPECT_EQ(Shuffle<Russian>("W:WKc1,Ke1,Kg1:BKb8,Kd8,Kf8").plies, 30);
  EXPECT_EQ(Shuffle<Brazilian>("W:WKc1,Ke1,Kg1:BKb8,Kd8,Kf8").plies, 40);
}

TEST(Draws, ThreeKingsHaveSoLongToCatchOne) {
  EXPECT_EQ(Shuffle<Pool>("B:WK30:BK1,K2,K3", LongDiagonalIs<Pool, false>),
            (Draw{26, "13 moves each with three kings against one"}));
  EXPECT_EQ(Shuffle<Russian>("W:WKc1,Ke1,Kg1:BKb8", LongDiagonalIs<Russian, false>).plies, 30);
}

TEST(Draws, ALoneKingNeedHoldTheLongDiagonalForFiveMoves) {
  const Draw expected = {
      10, "5 moves each with a lone king holding the long diagonal against three pieces"};
  EXPECT_EQ(Shuffle<Pool>("B:WK29:BK1,K2,3", LongDiagonalIs<Pool, true>), expected);
  EXPECT_EQ(Shuffle<Russian>("W:WKc1,Ke1,g1:BKh8", LongDiagonalIs<Russian, true>), expected);
  EXPECT_EQ(Shuffle<Brazilian>("W:WKc1,e1,g1:BKh8", LongDiagonalIs<Brazilian, true>), expected);
}

TEST(Draws, TheSmallestEndingsGetFiveMovesThoughAManMoves) {
  const auto any = [](const auto&) { return true; };
  EXPECT_EQ(Shuffle<Russian>("W:Wa1,Kg1:BKd8", any),
            (Draw{10, "5 moves each with a lone king against one or two pieces"}));
  EXPECT_EQ(Shuffle<Brazilian>("W:Wa1,Kg1:BKd8,Kf8", any).plies, 10);
  EXPECT_EQ(Shuffle<Brazilian>("W:Wa1,Kg1:BKd8,h8").plies, 40);
}

TEST(Draws, ARussianEndingMustChangeItsMaterial) {
  // A man moves only now and then, so that the kings' own count never runs out.
  const auto slowly = [](const History<Russian>& game) {
    History<Russian> before = game;
    before.Undo();
    return (game.quiet_plies() == 0) == (before.quiet_plies() >= 20) || game.quiet_plies() == 21;
  };
  EXPECT_EQ(Shuffle<Russian>("W:Wa1,Kg1:BKd8,h8", slowly),
            (Draw{60, "30 moves each with the same four or five pieces"}));
  EXPECT_EQ(Shuffle<Russian>("W:Wa1,c1,Kg1:BKd8,f8,h8", slowly).plies, 120);

  const auto crowned = HistoryFrom<Russian>("W:Wa7,Kg1:BKd8,h6", "g1-h2 d8-e7 a7-b8");
  EXPECT_EQ(crowned.counts().PliesLeftBy<Russian>(0), 60);
}

constexpr std::string_view kStart =
    "W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";

TEST(Letters, WhiteStartsFromRankOne) {
  const TypedGameState<Russian> game(Russian::Start());
  EXPECT_EQ(game.PositionText(), kStart);
  EXPECT_EQ(game.players()[game.ToMove()].name, "white");
  const SquareView a1 = game.Board().squares[0];
  EXPECT_EQ(std::tuple(a1.name, a1.column, a1.row, a1.piece->symbol), std::tuple("a1", 0, 7, "w"));
  EXPECT_THAT(Moves<Russian>(kStart),
              ElementsAre("a3-b4", "c3-b4", "c3-d4", "e3-d4", "e3-f4", "g3-f4", "g3-h4"));
}

TEST(Letters, APositionMayHaveTheDiagramsNumbers) {
  EXPECT_EQ(After<Russian>("W:W21-32:B1-12:H0:F1", ""), kStart);
  EXPECT_EQ(After<Russian>("B:W29,K15:B1", ""), "B:Wa1,Ke5:Bb8");
  EXPECT_EQ(After<Russian>("b:bb8:wA1, ke5.", ""), "B:Wa1,Ke5:Bb8");
}

TEST(Letters, MovesAreReadAsPlayersWriteThem) {
  const std::string expected = After<Russian>(kStart, "c3-d4 f6-e5 d4:f6");
  ASSERT_EQ(expected[0], 'B');
  for (const std::string_view moves :
       {"1. cd4 fe5 2. d:f6", "c3d4 f6e5 d4xf6", "C3-D4 F6-E5 D4:F6", "cd4! fe5? df6",
        "22-18 11-15 18x11", "\u04413-d4 f\u04355 d4\u0445f6"}) {
    EXPECT_EQ(After<Russian>(kStart, moves), expected) << moves;
  }
  EXPECT_EQ(After<Brazilian>("W:Wa3:Bb4,d6,h8", "a3xe7"), "B:We7:Bh8");
}

TEST(Letters, ErrorsNameTheCause) {
  EXPECT_THAT(After<Russian>(kStart, "c3-c4"), HasSubstr("c4 is a light square"));
  EXPECT_THAT(After<Russian>(kStart, "g3-i5"), HasSubstr("'i5' is off the board"));
  EXPECT_THAT(After<Russian>(kStart, "f6-e5"), HasSubstr("f6 is Black's, and White is to move"));
  EXPECT_THAT(After<Russian>(kStart, "ad4"), HasSubstr("no piece on the a file can move to d4"));
  EXPECT_THAT(After<Russian>("W:Wc3,Kc5:Bh8", "cd4"), HasSubstr("c3-d4 or c5-d4"));
  EXPECT_THAT(After<Russian>(kStart, "hello"), HasSubstr("a1 to h8"));
  std::vector<std::string> warnings;
  EXPECT_THAT(ErrorOf(Notation<Russian>::ParsePosition("W:Wa1:Ba1", warnings)),
              HasSubstr("a1 is used twice"));
  EXPECT_THAT(ErrorOf(Notation<Russian>::ParsePosition("R:Ra1:Bh8", warnings)),
              HasSubstr("not Red"));
}

}  // namespace
}  // namespace crownhead::checkers
