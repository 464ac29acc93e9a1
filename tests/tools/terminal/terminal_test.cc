#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "api/variant.h"
#include "api/wording.h"
#include "engine/base/line_reader.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"
#include "tools/terminal/board_printer.h"

namespace crownhead::terminal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> LinesOf(const std::string& bytes) {
  std::istringstream in(bytes);
  LineReader reader(in);
  std::vector<std::string> lines;
  while (const std::optional<std::string> line = reader.Next()) lines.push_back(*line);
  return lines;
}

std::string Utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xff);
    bytes += static_cast<char>(big_endian ? unit & 0xff : unit >> 8);
  }
  return bytes;
}

TEST(LineReader, TakesAnyLineEnds) {
  EXPECT_THAT(LinesOf("a\nb\r\nc\rd\r\n\r\ne"), ElementsAre("a", "b", "c", "d", "", "e"));
  EXPECT_THAT(LinesOf("\nq"), ElementsAre("", "q"));
  EXPECT_THAT(LinesOf("q"), ElementsAre("q"));
  EXPECT_THAT(LinesOf(""), IsEmpty());
}

TEST(LineReader, TakesTheUsualEncodings) {
  const auto expected = ElementsAre("1\u20134 \u00e9", "z");
  EXPECT_THAT(LinesOf("\ufeff1\u20134 \u00e9\nz"), expected);
  EXPECT_THAT(LinesOf("1\226"
                      "4 \351\nz"),
              expected);
  for (const bool big_endian : {false, true}) {
    EXPECT_THAT(LinesOf(Utf16(u"\ufeff1\u20134 \u00e9\r\nz", big_endian)), expected);
    EXPECT_THAT(LinesOf(Utf16(u"1\u20134 \u00e9\r\nz\r\n", big_endian)), expected);
    EXPECT_THAT(LinesOf(Utf16(u"a\U0001f451", big_endian)), ElementsAre("a\U0001f451"));
  }
}

TEST(LineReader, NeedsNoMoreThanOneAccent) {
  EXPECT_THAT(LinesOf("\351"), ElementsAre("\u00e9"));
  EXPECT_THAT(LinesOf("15\32722"), ElementsAre("15\u00d722"));
  // To ICU, English prose looks more like Latin-1 than one accent looks like UTF-8.
  const std::string prose = "The game of the year and the other one in the caf";
  EXPECT_THAT(LinesOf(prose + "\u00e9\n" + prose + "\351"),
              ElementsAre(prose + "\u00e9", prose + "\u00e9"));
  EXPECT_EQ(LinesOf(std::string(100'000, '\n') + "\351").back(), "\u00e9");
}

TEST(LineReader, TakesANamedEncodingAndMarksWhatIsNotInIt) {
  std::istringstream in("\312\353\363\341\n1\230");
  LineReader reader(in, LineReader::kLongestLine, Must(Decoder::For("Windows-1251")));
  EXPECT_EQ(reader.Next(), "Клуб");
  EXPECT_EQ(reader.Next(), "1\ufffd");
  EXPECT_THAT(LinesOf(Utf16(u"\ufeff1\xd800-2", false) + "5"), ElementsAre("1\ufffd-2\ufffd"));
  EXPECT_THAT(ErrorOf(Decoder::For("klingon")), HasSubstr("no encoding 'klingon'"));
}

TEST(LineReader, ReadsNothingBeyondALine) {
  std::stringstream pipe;
  LineReader reader(pipe);
  for (const std::string line : {"", "hub", "\u00e9"}) {
    pipe << line << '\n';
    EXPECT_EQ(reader.Next(), line);
    EXPECT_TRUE(pipe.good());
  }
}

TEST(LineReader, SaysWhenALineIsTooLongAndGoesOn) {
  std::istringstream in(std::string(LineReader::kLongestLine + 1, 'a') + "\nb");
  LineReader reader(in);
  EXPECT_EQ(reader.Next().value().size(), LineReader::kLongestLine);
  EXPECT_TRUE(reader.too_long());
  EXPECT_EQ(reader.Next(), "b");
  EXPECT_FALSE(reader.too_long());
  EXPECT_EQ(reader.line_number(), 2);
}

TEST(Board, ShowsNumbersPiecesAndTheLastMoveFromEitherSide) {
  std::vector<std::string> warnings;
  const auto game = Must(Must(FindVariant("checkers"))->Load("B:W6,K32:B1", warnings));
  Must(game->Play("1x10"));
  EXPECT_THAT(DrawBoard(*game, {}),
              testing::StartsWith(" +----------------------------------------+\n"
                                  " |:::::1   *:::::2    :::::3    :::::4    |\n"
                                  " |:::::     :::::     :::::     :::::     |\n"
                                  " |5    :::::6   x:::::7    :::::8    :::::|\n"
                                  " |     :::::     :::::     :::::     :::::|\n"
                                  " |:::::9    :::::10  *:::::11   :::::12   |\n"
                                  " |:::::     ::::: (b) :::::     :::::     |\n"));
  EXPECT_THAT(DrawBoard(*game, {.quarter_turns = 2}),
              HasSubstr(" |:::::32   :::::31   :::::30   :::::29   |\n"
                        " |::::: (W) :::::     :::::     :::::     |\n"));
  EXPECT_THAT(DrawBoard(*game, {.colour = true}), HasSubstr("\033["));
}

TEST(Wording, Numbers) {
  EXPECT_EQ(WithCommas(1'000'007), "1,000,007");
  EXPECT_EQ(Abbreviated(999), "999");
  EXPECT_EQ(Abbreviated(12'345), "12.3k");
  EXPECT_EQ(Abbreviated(999'900), "1.0M");
}

TEST(Wording, ScoresSayHowSureTheyAre) {
  const auto game = Must(FindVariant("checkers"))->NewGame();
  EXPECT_EQ(ScoreText(*game, {.score = -8}), "-0.08");
  EXPECT_EQ(ScoreText(*game, {.score = AsUnproved(WinIn(23))}), "wins?");
  EXPECT_EQ(ScoreText(*game, {.score = WinIn(23), .proof = Proof{Outcome::kWin, 23}}),
            "wins in 23");
  EXPECT_EQ(ScoreText(*game, {.score = LossIn(4), .proof = Proof{Outcome::kLoss, 4, false}}),
            "loses within 4");
  EXPECT_EQ(ScoreText(*game, {.proof = Proof{Outcome::kDraw}}), "draw");
}

TEST(Wording, WrapsAtSpaces) { EXPECT_EQ(Wrapped("aa bb cc dd", 7, 2), "aa bb\n  cc dd"); }

}  // namespace
}  // namespace crownhead::terminal
