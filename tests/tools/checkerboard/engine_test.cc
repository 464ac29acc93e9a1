#include "tools/checkerboard/engine.h"

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "platform/files.h"
#include "tests/folders.h"
#include "tests/support.h"

namespace crownhead::checkerboard {
namespace {

using ::testing::HasSubstr;
using ::testing::Optional;
using ::testing::StartsWith;

const Variant& Checkers() { return **FindVariant("checkers"); }

Board BoardFrom(std::string_view position) {
  std::vector<std::string> warnings;
  return BoardOf(*Must(Checkers().Load(position, warnings)));
}

struct Played {
  Claim claim;
  Board board;
  Move move;
  std::vector<std::string> shown;
};

Played PlayOn(Engine& engine, const Board& board, int colour, Limits limits = {.depth = Depth(6)}) {
  Played played = {.board = board};
  const Turn turn = {colour, limits, [&] { return !limits.depth && played.shown.size() >= 3; },
                     [&](std::string_view line) { played.shown.emplace_back(line); }};
  played.claim = engine.Play(turn, played.board, played.move);
  return played;
}

Played PlayFrom(Engine& engine, std::string_view position) {
  return PlayOn(engine, BoardFrom(position), position[0] == 'B' ? kBlack : kWhite);
}

TEST(CheckerBoardTest, TheBoardIsLaidOutAsTheInterfaceSays) {
  const Board board = BoardFrom("B:W29,K32:B4,K1");
  EXPECT_EQ(board[0][0], kBlack + kMan);
  EXPECT_EQ(board[6][0], kBlack + kKing);
  EXPECT_EQ(board[7][7], kWhite + kMan);
  EXPECT_EQ(board[1][7], kWhite + kKing);
}

TEST(CheckerBoardTest, AMoveGivesItsPathAndWhatItTakesAndCrowns) {
  const Engine engine({}, "");
  const Board board = BoardFrom("B:W18,K27:B14");
  const Move move = engine.FindMove(board, kBlack, 14, 32).value_or(Move());
  EXPECT_EQ(move.jumps, 2);
  EXPECT_EQ(move.old_piece, kBlack + kMan);
  EXPECT_EQ(move.new_piece, kBlack + kKing);
  EXPECT_THAT(move.path[1], testing::FieldsAre(3, 5));
  EXPECT_THAT(move.captured[1], testing::FieldsAre(2, 6));
  EXPECT_EQ(move.captured_pieces[1], kWhite + kKing);
  EXPECT_FALSE(engine.FindMove(board, kBlack, 14, 23).has_value());
  EXPECT_FALSE(engine.FindMove(board, kBlack, 14, 17).has_value());
  EXPECT_FALSE(engine.FindMove(board, kBlack, -1, 99).has_value());
}

TEST(CheckerBoardTest, ItClaimsOnlyWhatIsProved) {
  Engine engine({.hash_megabytes = 1}, "");
  EXPECT_EQ(PlayFrom(engine, "B:W21-32:B1-12").claim, Claim::kUnknown);
  EXPECT_EQ(PlayFrom(engine, "B:WK32:BK14,K15,K19").claim, Claim::kWin);
  EXPECT_EQ(PlayFrom(engine, "W:WK32:BK10,K14,K15").claim, Claim::kLoss);
  EXPECT_EQ(PlayFrom(engine, "B:WK32:BK1").claim, Claim::kDraw);
}

TEST(CheckerBoardTest, ItShowsEachDepthAndPlaysNowWhenAsked) {
  Engine engine({.hash_megabytes = 1, .book = 0}, "");
  const Board start = BoardFrom("B:W21-32:B1-12");
  const Played played = PlayOn(engine, start, kBlack, {});
  EXPECT_THAT(played.shown[1], HasSubstr("depth 2,"));
  EXPECT_NE(played.board, start);
}

TEST(CheckerBoardTest, AllScoresNamesEveryMove) {
  Engine engine({.hash_megabytes = 1, .all_scores = 1}, "");
  const std::string line = PlayFrom(engine, "B:W21-32:B1-12").shown.back();
  for (const char* move : {"9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"})
    EXPECT_THAT(line, HasSubstr(move));
}

TEST(CheckerBoardTest, ALoserTakesTheRepetitionThatTheHistoryOffers) {
  constexpr std::string_view kLost = "W:WK27:BK1,K2,K3,K4";
  Engine engine({.hash_megabytes = 1}, "");
  EXPECT_THAT(PlayFrom(engine, kLost).shown.back(), testing::Not(StartsWith("draw")));
  EXPECT_THAT(engine.Obey("set gamehist B:WK32:BK1,K2,K3,K4 1-5 32-27 5-1 27-32 1-5 32-27 5-1"),
              Optional(HasSubstr("is set")));
  EXPECT_EQ(PlayFrom(engine, kLost).board, BoardFrom("B:WK32:BK1,K2,K3,K4"));
  EXPECT_THAT(engine.Obey("set gamehist B:WK32:BK1 1-9"), Optional(StartsWith("error: ")));
}

TEST(CheckerBoardTest, ABadBoardIsNamedAndLeftAlone) {
  Engine engine({.hash_megabytes = 1}, "");
  Board board = BoardFrom("B:W21-32:B1-12");
  board[0][0] = 7;
  const Played played = PlayOn(engine, board, kBlack);
  EXPECT_THAT(played.shown, testing::ElementsAre("error: square 4 holds 7, which is no piece"));
  EXPECT_EQ(played.board, board);
}

TEST(CheckerBoardTest, EachTimeModeGivesItsLimit) {
  const auto seconds = [](const Limits& limits) {
    return std::chrono::duration<double>(limits.time.value_or(std::chrono::seconds(0))).count();
  };
  EXPECT_THAT(seconds(LimitsOf(2, 2, 0)), testing::DoubleNear(1.95, 0.05));
  EXPECT_GT(seconds(LimitsOf(2, 0, 0)), 2);
  const double on_the_clock = seconds(LimitsOf(99, 1 << 2, 60'000 << 16 | 1000));
  EXPECT_THAT(on_the_clock, testing::AllOf(testing::Gt(1), testing::Lt(30)));
  EXPECT_DOUBLE_EQ(seconds(LimitsOf(99, 2 << 2, 6000 << 16 | 100)), on_the_clock);
  EXPECT_DOUBLE_EQ(seconds(LimitsOf(99, 3 << 2, 600 << 16 | 10)), on_the_clock);
}

TEST(CheckerBoardTest, SettingsAreKeptAndBadOnesRefused) {
  const std::filesystem::path file = FreshFolder() / "new" / "checkerboard.txt";
  Engine first({}, file);
  EXPECT_EQ(first.Obey("set hashsize 128"), "hashsize is set");
  EXPECT_EQ(first.Obey("set dbpath \"D:\\Шашки\\my tables\""), "dbpath is set");
  EXPECT_EQ(first.Obey("set book 4"), "error: book is from 0 to 3, not '4'");
  EXPECT_EQ(first.Obey("set dbmbytes 64"), std::nullopt);

  Engine second({}, file);
  EXPECT_EQ(second.Obey("get hashsize"), "128");
  EXPECT_EQ(second.Obey("get dbpath"), "D:\\Шашки\\my tables");
  EXPECT_EQ(second.Obey("get book"), "2");
}

TEST(CheckerBoardTest, SettingsThatNotepadSavedAreRead) {
  const std::filesystem::path file = FreshFolder() / "checkerboard.txt";
  std::string wide = "\xff\xfe";
  for (const char letter : std::string_view("crownhead-checkerboard 1\r\n\r\nbook\t0 \r\n"))
    wide += {letter, '\0'};
  Must(WriteFileAtomically(file, wide));
  EXPECT_EQ(Engine({}, file).Obey("get book"), "0");
}

TEST(CheckerBoardTest, ALaterVersionsSettingsAreLeftAsTheyAre) {
  const std::filesystem::path file = FreshFolder() / "checkerboard.txt";
  Must(WriteFileAtomically(file, "crownhead-checkerboard 2\n"));
  Engine engine({.hash_megabytes = 1}, file);
  EXPECT_THAT(engine.Obey("set book 0"), Optional(HasSubstr("cannot read the settings")));
  EXPECT_THAT(PlayFrom(engine, "B:W21-32:B1-12").shown.back(), HasSubstr("warning: cannot read"));
  EXPECT_EQ(Must(ReadFile(file, 100)), "crownhead-checkerboard 2\n");
}

}  // namespace
}  // namespace crownhead::checkerboard
