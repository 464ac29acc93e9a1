#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_replace.h"
#include "api/records/filed_game.h"
#include "engine/record/pdn_reader.h"
#include "engine/record/pdn_writer.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/engine/record/games.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kAnnotated = R"([Event "A \"quoted\" \\ name"]
[Black "Сергей"]
[Result "1-0"]
[GameType "21"]

{Before} 1. 11-15! 22-18(?) $2 (1... 23-19 2. 8-11 (2. 9-14 {Inner})
({continued} 2. 8-11 22-17)) 2. 15x22 {Two
  lines} /FEN "W:W18:B15"/ 1. 18x11 *

)";

TEST(Pdn, KeepsEveryTagCommentAndVariation) {
  EXPECT_EQ(Rewritten(kAnnotated), kAnnotated);
  EXPECT_EQ(Read(kAnnotated).at(0).record.Find("event"), R"(A "quoted" \ name)");
  EXPECT_THAT(Lines(kAnnotated), ElementsAre("11-15 22-18 15x22 18x11"));
}

TEST(Pdn, ReadsMovesAsTheyAreReallyWritten) {
  for (const std::string text :
       {"1. 9-14 22-18 2. 11-15 18x11", "1.09x14 22x18 2.11:15 18-11 1/2-1/2",
        "9-14, 22-18, 11-15, 18x11.", "1 9-14 22-18\r2 11 - 15 18 X 11 *\r\x1a",
        "1.\u00a09\u201314\u00a022\u201418 2.\u202f11\u221215 18\u00d711 \u00bd\u2013\u00bd",
        "Games of 1946-50 (the 9-14 opening)\n\n[event \"x\"]\n1. 9-14 22-18 2. 11-15* "
        "18x11Whiteran out in 2 hours 1-0",
        "Moves: 1. 9-14 {a} 1. ... 22-18 2. 11-15 18x11 resign",
        "[Event \u201cx\u201d][Site \"C:\\games\\\"] [Round \"the \"last\" one\"] 9-14 22-18 "
        "(23-18 14x23 1-0) 11-15 (18x9) 18x11"}) {
    EXPECT_THAT(Lines(text), ElementsAre("9-14 22-18 11-15 18x11")) << text;
  }
}

TEST(Pdn, TakesAnUnknownSideToMoveFromTheNextMove) {
  EXPECT_EQ(Read("[FEN \"?:W21,22:B1,2\"] 22-18 1-5").at(0).replayed.start, "W:W21,22:B1,2");
  EXPECT_THAT(Lines("11-15 /FEN \"?:W21,22:B1,2\"/ 1-5 22-18"), ElementsAre("11-15 1-5 22-18"));
  EXPECT_THAT(Lines("[FEN \"?:W21,22:B1,2\"] *"), ElementsAre(HasSubstr("side to move")));
}

TEST(Pdn, ReadsEveryEncoding) {
  std::string wide = "\xff\xfe";
  for (const char c : std::string("[Black \"Andr\xe9\"]\r\n11-15")) wide += {c, '\0'};
  for (const std::string& text : {wide, std::string("[Black \"Andr\xe9\"] 11-15"),
                                  std::string("\ufeff[Black \"André\"] 11-15")}) {
    EXPECT_EQ(Read(text).at(0).record.Find("Black"), "André");
  }
}

TEST(Pdn, FindsWhereGamesEnd) {
  EXPECT_THAT(
      Lines("11-15 1-0[Event \"b\"] 9-13\n[Event \"c\"]\n\n[Event \"d\"]\n* 1. 9-14 22-17 2. "
            "5-9\n1. 10-14"),
      ElementsAre("11-15", "9-13", "", "", "9-14 22-17 5-9", "10-14"));
  EXPECT_THAT(Rewritten("11-15 * {first}\n{second}\n[Event \"b\"] 9-13 *\n{last}"),
              AllOf(HasSubstr("11-15 {first} *"), HasSubstr("{second} 1. 9-13 {last} *")));
  EXPECT_THAT(Lines(" \n"), ElementsAre());
}

TEST(Pdn, ResultsAreFromTheFirstPlayersSide) {
  const auto winners = [](const std::string& text) {
    return Read(text).at(0).result.value().winners;
  };
  EXPECT_EQ(winners("11-15 1-0"), PlayerSet::Only(0));
  EXPECT_EQ(winners("[Result \"2-0\"] 11-15 *"), PlayerSet::Only(0));
  EXPECT_EQ(winners("[Result \"*\"] 11-15 0-2"), PlayerSet::Only(1));
  EXPECT_EQ(winners("11-15 1-1"), PlayerSet());
  EXPECT_FALSE(Read("11-15 *").at(0).result.has_value());
  EXPECT_THAT(Rewritten("[Result \"1-0\"] 11-15 0-1"),
              AllOf(HasSubstr("[Result \"1-0\"]"), HasSubstr("{0-1}")));
}

TEST(Pdn, RedMovesFirst) {
  EXPECT_THAT(Rewritten("[RED \"a\"][white \"b\"]"), HasSubstr("[Black \"a\"]\n[White \"b\"]"));
  EXPECT_THAT(Rewritten("[Red \"a\"][Black \"b\"]"), HasSubstr("[Black \"a\"]\n[White \"b\"]"));
}

TEST(Pdn, LaterMovesTellWhatAShortCaptureMeant) {
  const std::string start = "[FEN \"B:W6,7,14,15,K31:B2\"] 2x18 ";
  EXPECT_THAT(Lines(start + "15-11"), ElementsAre("2x9x18 15-11"));
  EXPECT_THAT(Lines(start + "14-9"), ElementsAre("2x11x18 14-9"));
  EXPECT_THAT(Lines(start + "31-27"), ElementsAre(HasSubstr("whether it is 2x9x18 or 2x11x18")));
}

TEST(Pdn, AGameMayGoOnAfterADrawCouldBeClaimed) {
  const std::string round = "1-5 32-28 5-1 28-32 ";
  const FiledGame game = Read("[FEN \"B:WK32:BK1\"] " + round + round + round).at(0);
  EXPECT_EQ(Must(game.After(12))->played().size(), 12U);
}

TEST(Pdn, OneBadGameCostsNoOther) {
  for (const auto& [bad, cause] : std::vector<std::pair<std::string, std::string>>{
           {"11-15 22-18 9-13", "line 4: move 2 (ply 3), '9-13': you must capture: 15x22"},
           {"11-15 (11-17)", "'11-17'"},
           {"11-15 2218", "'2218'"},
           {"11-15 {never closed", "a comment is never closed"},
           {"11-15 {a {b} }", "comments do not nest"},
           {"11-15 (9-13 1-0", "a variation is never closed"},
           {"11-15)", "closes no variation"},
           {"[Site nowhere]", "is not a tag"},
           {"[FEN \"B:W1,1:B5\"]", "FEN: square 1 is used twice"},
           {"11-15 " + std::string(100'000, '('), "nest more than 200"},
           {"[GameType \"22\"] 21-18", "Italian"},
           {"[GameType \"20,W,10,10,N1,0\"] 9-13", "10x10"},
           {"32-28 19-23", "10x10"},
           {"[FEN \"W:W31-50:B1-20\"]", "10x10"},
           {"1.a3b4", "Czech"},
           {"[Variant \"frisian\"]", "the variant 'frisian'"}}) {
    EXPECT_THAT(
        Lines("[Event \"a\"] 9-13 *\n\n[Event \"b\"]\n" + bad + "\n\n[Event \"c\"] 9-14 {c} *"),
        ElementsAre("9-13", HasSubstr(cause), "9-14"));
  }
}

TEST(Pdn, EveryGameSurvivesBeingWrittenAndRead) {
  auto random = SeededRandom(1);
  for (const Variant* variant : AllVariants()) {
    for (int trial = 0; trial < 10; ++trial) {
      std::unique_ptr<GameState> game = variant->NewGame();
      std::vector<std::string> warnings;
      for (int ply = 0; ply < 60 * trial && !game->Result(); ++ply) {
        if (ply == trial % 4) game = Must(variant->Load(game->PositionText(), warnings));
        const std::vector<MoveView> moves = game->LegalMoves();
        Must(game->Play(game->players().size() > 2 && random() % 99 == 0
                            ? kResign
                            : moves[random() % moves.size()].text));
      }
      const std::string text = FormatPdn(RecordOf(*variant, *game, game->Result(), {}));
      SCOPED_TRACE(text);
      const std::vector<FiledGame> read = Read(text);
      ASSERT_EQ(read.size(), 1U);
      EXPECT_EQ(read[0].variant, variant);
      EXPECT_EQ(read[0].replayed.position, game->PositionText());
      ASSERT_EQ(read[0].result.has_value(), game->Result().has_value());
      if (game->Result()) EXPECT_EQ(read[0].result->winners, game->Result()->winners);
      EXPECT_EQ(Rewritten(text), text);
    }
  }
}

TEST(Pdn, WhateverIsReadIsWrittenSoThatItReadsTheSame) {
  constexpr std::string_view kBytes = "[]{}()\"\\%$*/.-x!? \n019ab\xc3\xe2\x80\x93";
  auto random = SeededRandom(2);
  for (int trial = 0; trial < 20'000 && !HasFailure(); ++trial) {
    // Only a line that is not ASCII has its encoding detected, which takes the time.
    std::string text = absl::StrReplaceAll(kAnnotated, {{"Сергей", "Sergei"}});
    for (uint64_t edits = 1 + random() % 4; edits > 0; --edits) {
      const size_t at = random() % text.size();
      const size_t cut = random() % 4;
      text.replace(at, cut, random() % 2, kBytes[random() % kBytes.size()]);
    }
    const std::string once = Rewritten(text);
    EXPECT_EQ(Rewritten(once), once) << text;
  }
}

}  // namespace
}  // namespace crownhead
