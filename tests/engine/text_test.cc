#include "engine/base/text.h"

#include <string>
#include <vector>

#include "engine/record/pdn_lexer.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace crownhead {
namespace {

using record::ListedMoves;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(NormalizeTyped, ReplacesWhatWordProcessorsPutIn) {
  EXPECT_EQ(NormalizeTyped("\u00a011\u201315 15\u00d722 \u201cB\u201d\t"), "11-15 15x22 \"B\"");
}

TEST(Quote, KeepsAMessageToOneHarmlessLine) {
  EXPECT_EQ(Quote("a\nb\033[2J"), "'a\\x0ab\\x1b[2J'");
  EXPECT_EQ(Quote("caf\u00e9 \xff \xc2\x9b"), "'caf\u00e9 \\xff \\xc2\\x9b'");
  EXPECT_EQ(Quote("abcdef", 3), "'abc...'");
}

TEST(IsUtf8, RefusesBrokenAndForbiddenSequences) {
  EXPECT_TRUE(IsUtf8("plain \u00e9 \u2013 \U0001f451"));
  for (const char* text : {"\xe9", "\xc3", "\xc0\xaf", "\xe0\x80\xaf", "\xed\xa0\x80"}) {
    EXPECT_FALSE(IsUtf8(text)) << Quote(text);
  }
}

TEST(ListedMoves, DropsMoveNumbers) {
  EXPECT_THAT(ListedMoves("1. 11-15 23-19, 2.8-11\n2... 22-17."),
              ElementsAre("11-15", "23-19", "8-11", "22-17"));
}

TEST(ListedMoves, KeepsAMoveWithSpacesWhole) {
  EXPECT_THAT(ListedMoves("11 - 15 22- 18 15 x22"), ElementsAre("11-15", "22-18", "15x22"));
  EXPECT_THAT(ListedMoves(" \n"), IsEmpty());
}

TEST(ListedMoves, KeepsANumberThatNumbersNoMove) {
  EXPECT_THAT(ListedMoves("5 1 9."), ElementsAre("5", "1", "9."));
  EXPECT_THAT(ListedMoves("5. 1."), ElementsAre("5.", "1."));
}

TEST(ListedMoves, SkipsCommentsAndKeepsWhatIsNoMove) {
  EXPECT_THAT(ListedMoves("1. 11-15! {or 9-14} kd3 - e4; what"),
              ElementsAre("11-15!", "kd3-e4", "what"));
}

TEST(WithoutControls, KeepsOnlyText) {
  EXPECT_EQ(WithoutControls("a\033[2J\033[1;31mb\a\tc\n\xc2\x9b\u00e9\033["), "ab  c\n \u00e9");
}

TEST(JoinInWords, ReadsAsASentence) {
  EXPECT_EQ(JoinInWords(std::vector<std::string>{"a"}, "or"), "a");
  EXPECT_EQ(JoinInWords(std::vector<std::string>{"a", "b", "c"}, "or"), "a, b or c");
}

TEST(ClosestMatch, FindsSlipsButNotStrangers) {
  const std::vector<std::string> words = {"analyze", "match", "moves", "perft"};
  EXPECT_EQ(ClosestMatch("analyse", words), "analyze");
  EXPECT_EQ(ClosestMatch("PREFT", words), "perft");
  EXPECT_EQ(ClosestMatch("ana", words), "analyze");
  EXPECT_EQ(ClosestMatch("banana", words), std::nullopt);
  EXPECT_EQ(ClosestMatch("", words), std::nullopt);
}

}  // namespace
}  // namespace crownhead
