#include "engine/checkers/notation.h"

#include <string>
#include <string_view>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead::checkers {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kStart = "B:W21-32:B1-12";

// The position in full, or the error.
std::string Fen(std::string_view text) {
  std::vector<std::string> warnings;
  const absl::StatusOr<Position> position = ParseFen(text, warnings);
  return position.ok() ? FormatFen(*position) : ErrorOf(position);
}

// The move as the program writes it, or the error.
template <class G = English>
std::string Read(std::string_view fen, std::string_view text) {
  const Position position = PositionFrom<G>(fen);
  const absl::StatusOr<Move> move = Notation<G>::ParseMove(position, text);
  return move.ok() ? Notation<G>::DescribeMove(position, *move).text : ErrorOf(move);
}

TEST(Fen, IsReadAsPeopleTypeIt) {
  for (const std::string_view text : {
           "B:W21,22,K30:B1,2,K9",
           "b:w21,22,k30:b1,2,k9",
           " B : W 21, 22, K 30 : B 1 2 K9 ",
           "B:BK9,2,1:WK30,22,21.",
           "B:W21-22,K30:B1\u20132,K9,",
           "B:W21,22,K30:B01,02,K09:",
           "B:W21,22,K30:B1,2,K9:H0:F1",
           "Black:White21,22,K30:Black1,2,K9",
           "R:W21,22,K30:R1,2,K9",
           "\"B:W21,22,K30:B1,2,K9\"",
           "[FEN \"B:W21,22,K30:B1,2,K9.\"]",
           "[fen\u00a0\u201cB:W21,22,K30:B1,2,K9\u201d]",
       }) {
    EXPECT_EQ(Fen(text), "B:W21,22,K30:B1,2,K9") << text;
  }
}

TEST(Fen, ARangeOfKingsIsAllKings) { EXPECT_EQ(Fen("W:WK1-3:B9"), "W:WK1,K2,K3:B9"); }

TEST(Fen, ASideMayBeEmpty) { EXPECT_EQ(Fen("W:W:B1."), "W:W:B1"); }

TEST(Fen, BlackIsSecondWhenItPlaysRed) { EXPECT_EQ(Fen("B:R1:B32"), "W:W32:B1"); }

TEST(Fen, AManOnTheFarRowIsAKingWithAWarning) {
  std::vector<std::string> warnings;
  EXPECT_EQ(FormatFen(Must(ParseFen("B:W2,30:B3", warnings))), "B:WK2,30:B3");
  EXPECT_THAT(warnings, ElementsAre("White's man on 2 is on the far row, so it is read as a king"));
  warnings.clear();
  Must(ParseFen("B:WK2:B3", warnings));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST(Fen, ErrorsNameTheCause) {
  EXPECT_THAT(Fen("B:W33:B1"), HasSubstr("square 33 is off the board"));
  EXPECT_THAT(Fen("B:W0:B1"), HasSubstr("square 0 is off the board"));
  EXPECT_THAT(Fen("B:W4294967297:B2"), HasSubstr("is off the board"));
  EXPECT_EQ(Fen("B:W9:B9"), "square 9 is used twice");
  EXPECT_EQ(Fen("B:W21-24,K22:B1"), "square 22 is used twice");
  EXPECT_EQ(Fen("B:W32-21:B1"), "the range 32-21 runs backward");
  EXPECT_EQ(Fen("B:W32:B1-13"), "Black has 13 pieces, but a side has at most 12");
  EXPECT_EQ(Fen("B:W:B"), "there are no pieces on the board");
  EXPECT_EQ(Fen("B:W21:W1"), "both lists of pieces start with 'W'");
  EXPECT_EQ(Fen("B:W21K,22:B1"), "K goes before a king's square, as in K21");
  EXPECT_EQ(Fen("B:W21K 22:B1"), "K goes before a king's square, as in K21");
  EXPECT_THAT(Fen("X:W21:B1"), HasSubstr("the side to move is B or W, not 'X'"));
  EXPECT_THAT(Fen("B:21:B1"), HasSubstr("starts with B or W"));
  EXPECT_THAT(Fen("B:W21,Q22:B1"), HasSubstr("expected a square from 1 to 32 at 'Q22'"));
  EXPECT_THAT(Fen("B:W21,K:B1"), HasSubstr("number is missing"));
  EXPECT_THAT(Fen("B:W21,22,"), HasSubstr("two lists of pieces"));
  EXPECT_THAT(Fen("B:W21:B1:B2"), HasSubstr("two lists of pieces"));
  EXPECT_THAT(Fen("W21,22:B1"), HasSubstr("the side to move is B or W"));
  EXPECT_THAT(Fen(""), HasSubstr("two lists of pieces"));
}

TEST(MoveText, IsReadAsPeopleTypeIt) {
  for (const std::string_view text : {"11-15", "11x15", "11X15", "11:15", "11 15", " 11 - 15 ",
                                      "11\u201315", "11-15.", "11-15!?"}) {
    EXPECT_EQ(Read(kStart, text), "11-15") << text;
  }
}

TEST(MoveText, ACaptureMayLeaveOutSquares) {
  for (const std::string_view text : {"26x17x10x1", "26-1", "26x17x1", "26:10:1"}) {
    EXPECT_EQ(Read("W:W26:B22,14,6", text), "26x17x10x1") << text;
  }
}

TEST(MoveText, AShortCaptureWithTwoMeaningsNamesBoth) {
  EXPECT_EQ(Read("B:W6,7,14,15:B2", "2x18"),
            "that capture is ambiguous; write the whole route: 2x9x18 or 2x11x18");
}

TEST(MoveText, AWholeRouteIsNotTheEndsOfALongerOne) {
  constexpr std::string_view kPosition = "B:W14,15,16,23,24:BK18";
  EXPECT_EQ(Read(kPosition, "18x9"), "18x9");
  EXPECT_EQ(Read(kPosition, "18x20x9"), "18x11x20x27x18x9");
}

TEST(MoveText, RefusalsSayWhy) {
  EXPECT_EQ(Read("B:W18:B15,9", "9-13"), "you must capture: 15x22");
  EXPECT_EQ(Read("B:W18:B14,15,9", "9-13"), "you must capture: 14x23 or 15x22");
  EXPECT_EQ(Read("W:W26:B22,14,6", "26x17"), "the capture must be played to its end: 26x17x10x1");
  EXPECT_EQ(Read("B:W26,27:B22", "22x31x24"),
            "the move ends on 31, where the man is crowned: 22x31");
  EXPECT_EQ(Read("B:W18:B15", "15x22x29"),
            "the move ends on 22, where there is no more to capture: 15x22");
  EXPECT_EQ(Read(kStart, "15-19"), "there is no piece on 15");
  EXPECT_EQ(Read(kStart, "22-18"), "the piece on 22 is White's, and Black is to move");
  EXPECT_EQ(Read(kStart, "7-11"), "11 is occupied");
  EXPECT_EQ(Read(kStart, "11-14"), "11 and 14 are not on one diagonal");
  EXPECT_EQ(Read(kStart, "11-18"), "a man moves one square unless it captures");
  EXPECT_EQ(Read(kStart, "11-11"), "the piece must leave 11");
  EXPECT_EQ(Read("B:W32:B15", "15-11"), "a man cannot move backward");
  EXPECT_EQ(Read<Flying>("B:W32:BK4,11", "4-18"), "the way from 4 to 18 is blocked");
  EXPECT_THAT(Read(kStart, "11-15-18"), HasSubstr("nothing to capture"));
  EXPECT_THAT(Read(kStart, "11-33"), HasSubstr("square 33 is off the board"));
  EXPECT_THAT(Read(kStart, "11"), HasSubstr("the square it ends on"));
  EXPECT_THAT(Read(kStart, "11-"), HasSubstr("missing"));
  EXPECT_THAT(Read(kStart, "c3-d4"), HasSubstr("'c3-d4' is not a move"));
  EXPECT_THAT(Read(kStart, "1-2-3-4-5-6-7-8-9-10-11-12-13-14"), HasSubstr("so many squares"));
}

// Whatever is accepted must be written in a form that reads back the same.
TEST(Notation, SurvivesMangledText) {
  constexpr std::string_view kAlphabet = "0123456789BWKRk:,.-x \"[]\xe2\x80\x93";
  auto random = SeededRandom(2);
  int accepted = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    std::string text = trial % 2 == 0 ? "W:W26,K30-32:B22,14,6" : "26x17x10x1";
    for (uint64_t edits = 1 + random() % 3; edits > 0; --edits) {
      text.replace(random() % text.size(), random() % 2, random() % 2,
                   kAlphabet[random() % kAlphabet.size()]);
    }
    std::vector<std::string> warnings;
    if (const absl::StatusOr<Position> position = ParseFen(text, warnings); position.ok()) {
      ++accepted;
      ASSERT_TRUE(PositionFrom<English>(FormatFen(*position)) == *position) << text;
    }
    const std::string answer = Read("W:W26:B22,14,6", text);
    ASSERT_TRUE(IsUtf8(answer) && !answer.empty()) << text;
  }
  EXPECT_GT(accepted, 1000);
}

}  // namespace
}  // namespace crownhead::checkers
