#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/perft.h"
#include "engine/tictactoe/notation.h"
#include "engine/typed_game_state.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead::tictactoe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Sliding = TicTacToe<Adjacency::kAll>;

constexpr std::string_view kPlaced = "oxo/x.o/.x. x";

// The position as the program writes it, or the error.
std::string Read(std::string_view text, Adjacency adjacency = Adjacency::kNone) {
  const absl::StatusOr<Position> position = ParsePosition(text, adjacency);
  return position.ok() ? SharedNotation::FormatPosition(*position) : ErrorOf(position);
}

// The move as the program writes it, or the error.
std::string Try(std::string_view board, std::string_view text,
                Adjacency adjacency = Adjacency::kAll) {
  const Position position = Must(ParsePosition(board, adjacency));
  const absl::StatusOr<Move> move = ParseMove(position, adjacency, text);
  return move.ok() ? SharedNotation::DescribeMove(position, *move).text : ErrorOf(move);
}

template <Adjacency kAdjacency>
std::vector<std::string> Moves(std::string_view position) {
  using G = TicTacToe<kAdjacency>;
  std::vector<std::string> texts;
  for (const MoveView& move : TypedGameState<G>(PositionFrom<G>(position)).LegalMoves()) {
    texts.push_back(move.text);
  }
  return texts;
}

TEST(TicTacToe, HasThePublishedNumberOfSequencesOfEachLength) {
  std::vector<uint64_t> leaves;
  for (int depth = 1; depth <= 10; ++depth)
    leaves.push_back(Perft<Classic>(Classic::Start(), depth));
  EXPECT_THAT(leaves, ElementsAre(9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0));
}

TEST(TicTacToe, EndsWithALineOrAFullBoard) {
  TypedGameState<Classic> won(Classic::Start());
  Must(won.PlayAll("a1 a2 b2 a3 c3"));
  EXPECT_EQ(won.PositionText(), "o.x/ox./x.. o");
  EXPECT_EQ(won.Result().value().winners, PlayerSet::Only(kX));
  const TypedGameState<Classic> full(PositionFrom<Classic>("xox/xoo/oxx o"));
  EXPECT_TRUE(full.Result().value().winners.empty());
  EXPECT_EQ(full.Result().value().reason, "the board is full");
}

TEST(Sliding, EachHouseRuleHasItsOwnNeighbours) {
  constexpr std::string_view kBoardText = "x.o/x.o/ox. x";
  EXPECT_THAT(Moves<Adjacency::kAll>(kBoardText),
              ElementsAre("a3-b3", "a3-b2", "a2-b3", "a2-b2", "b1-b2", "b1-c1"));
  EXPECT_THAT(Moves<Adjacency::kLines>(kBoardText),
              ElementsAre("a3-b3", "a3-b2", "a2-b2", "b1-b2", "b1-c1"));
  EXPECT_THAT(Moves<Adjacency::kOrthogonal>(kBoardText),
              ElementsAre("a3-b3", "a2-b2", "b1-b2", "b1-c1"));
}

TEST(Sliding, ALineWinsWhilePiecesAreStillBeingPlaced) {
  TypedGameState<Sliding> game(Sliding::Start());
  Must(game.PlayAll("1 4 2 5 3."));
  EXPECT_EQ(game.Result().value().winners, PlayerSet::Only(kX));
}

TEST(Sliding, AThirdRepetitionIsADraw) {
  TypedGameState<Sliding> game(PositionFrom<Sliding>(kPlaced));
  Must(game.PlayAll("b1-a1 c2-c1 a1-b1 c1-c2 b1-a1 c2-c1 a1-b1"));
  EXPECT_FALSE(game.Result().has_value());
  Must(game.Play("c1-c2"));
  EXPECT_TRUE(game.Result().value().winners.empty());
}

TEST(PositionText, IsReadAsPeopleTypeIt) {
  for (const std::string_view text :
       {"x.o/.x./... o", "X.O/.X./... O", "x.o/.x./...", "x.o.x.... o", "x-0/-x-/--- o.",
        "x_o _x_ ___", "x . o / . x . / . . . o", "x . o . x . . . .", "x.o|.x.|...",
        "\"x.o/.x./\u2026 o\"", "x.o\n.x.\n..."}) {
    EXPECT_EQ(Read(text), "x.o/.x./... o") << text;
  }
}

TEST(PositionText, ErrorsNameTheCause) {
  EXPECT_THAT(Read("xx./.../... o"), HasSubstr("wrong piece counts: X has 2 and O has 0"));
  EXPECT_THAT(Read("o../.../... x"), HasSubstr("wrong piece counts"));
  EXPECT_THAT(Read("xox/oxo/.x. o", Adjacency::kAll), HasSubstr("each has only 3"));
  EXPECT_THAT(Read("xxx/ooo/... x"), HasSubstr("two winners"));
  EXPECT_THAT(Read("x../.../... x"), HasSubstr("the wrong side is to move"));
  EXPECT_EQ(Read("xxx/oo./o.. x"), "X has a line, so O cannot have moved last");
  EXPECT_THAT(Read("oxo/x.o/.x.", Adjacency::kAll), HasSubstr("add the player to move"));
  EXPECT_THAT(Read("x.o/.x./.. o"), HasSubstr("does not have 9 squares"));
  EXPECT_THAT(Read("x.o/.x./.... o"), HasSubstr("does not have 9 squares"));
  EXPECT_THAT(Read("x./o.x./... o"), HasSubstr("the top row"));
  EXPECT_THAT(Read("x.o/.x. o"), HasSubstr("2 rows"));
  EXPECT_THAT(Read("x.z/.x./... o"), HasSubstr("'z"));
  EXPECT_THAT(Read(""), HasSubstr("does not have 9 squares"));
}

TEST(PositionText, EitherSideMayBeToMoveOnceAllArePlaced) {
  EXPECT_EQ(Read("oxo/x.o/.x. o", Adjacency::kAll), "oxo/x.o/.x. o");
  EXPECT_EQ(Read("xxx/oo./o..", Adjacency::kAll), "xxx/oo./o.. o");
}

TEST(MoveText, TakesNamesAndNumbers) {
  for (const std::string_view text : {"b2", "B2", "5", " b2. "}) {
    EXPECT_EQ(Try(".../.../...", text), "b2") << text;
  }
  for (const std::string_view text :
       {"b1-a1", "B1 A1", "b1a1", "8-7", "87", "8 - a1", "b1\u2013a1"}) {
    EXPECT_EQ(Try(kPlaced, text), "b1-a1") << text;
  }
}

TEST(MoveText, RefusalsSayWhy) {
  EXPECT_THAT(Try(".../.../...", "a1-"), HasSubstr("is not a move"));
  EXPECT_EQ(Try(".../.x./...", "5"), "b2 is taken");
  EXPECT_EQ(Try(kPlaced, "b1-c2"), "c2 is taken");
  EXPECT_EQ(Try(kPlaced, "b3-a1"), "b3 and a1 are not adjacent");
  EXPECT_EQ(Try(kPlaced, "b2-a1"), "there is no piece on b2");
  EXPECT_EQ(Try(kPlaced, "c2-c1"), "the piece on c2 is O's, and X is to move");
  EXPECT_THAT(Try(kPlaced, "b2"), HasSubstr("slide one"));
  EXPECT_THAT(Try("xo./.../...", "a3-a2"), HasSubstr("only once all three are placed"));
  EXPECT_THAT(Try("xo./.../...", "a3-a2", Adjacency::kNone), HasSubstr("do not slide"));
  EXPECT_THAT(Try("x.o/x.o/ox. x", "a2-b3", Adjacency::kLines),
              HasSubstr("only through the centre"));
  EXPECT_THAT(Try("x.o/x.o/ox. x", "a3-b2", Adjacency::kOrthogonal),
              HasSubstr("cannot slide diagonally"));
  for (const std::string_view text : {"d4", "0", "a12", "b"}) {
    EXPECT_THAT(Try(".../.../...", text), HasSubstr("is not a square")) << text;
  }
  EXPECT_THAT(Try(kPlaced, "b1-a1-b1"), HasSubstr("is not a move"));
}

}  // namespace
}  // namespace crownhead::tictactoe
