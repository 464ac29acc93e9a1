#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "api/variant.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead {
namespace {

// Every position that clicking on the offered squares can lead to.
void Explore(const GameState& game, std::vector<int>& route, std::set<std::string>& reached) {
  const MoveEntry entry = Must(game.Enter(route));
  EXPECT_TRUE(entry.move.has_value() || !entry.next.empty());
  if (entry.move.has_value()) {
    const std::unique_ptr<GameState> after = game.After({*entry.move});
    EXPECT_THAT(entry.captured,
                testing::UnorderedElementsAreArray(after->played().back().captured));
    reached.insert(after->PositionText());
  }
  for (const int square : entry.next) {
    route.push_back(square);
    Explore(game, route, reached);
    route.pop_back();
  }
}

TEST(Entry, ClicksReachJustTheLegalMovesAndBoardsComeBackAsText) {
  auto random = SeededRandom(1);
  for (const Variant* variant : AllVariants()) {
    for (const std::string_view start : variant->info().bench_positions) {
      std::vector<std::string> warnings;
      std::unique_ptr<GameState> game = Must(variant->Load(start, warnings));
      for (int ply = 0; ply < 25 && !game->Result().has_value(); ++ply) {
        ASSERT_EQ(variant->FormatBoard(game->Board(), game->ToMove()), game->PositionText());
        const std::vector<MoveView> moves = game->LegalMoves();
        std::set<std::string> legal;
        for (const MoveView& move : moves) legal.insert(game->After(move)->PositionText());
        std::set<std::string> reached;
        std::vector<int> route;
        Explore(*game, route, reached);
        ASSERT_EQ(reached, legal) << game->PositionText();
        game = game->After(moves[random() % moves.size()]);
      }
    }
  }
}

TEST(Entry, CapturesComeInTheOrderOfTheLegs) {
  std::vector<std::string> warnings;
  const std::unique_ptr<GameState> game =
      Must(Must(FindVariant("checkers"))->Load("W:W26,32:B6,15,23", warnings));
  const MoveEntry entry = Must(game->Enter(std::vector{25, 18}));
  EXPECT_THAT(entry.captured, testing::ElementsAre(22));
  EXPECT_TRUE(entry.must_capture);
  EXPECT_EQ(Must(game->Enter(std::vector{25, 0})).move, "26x19x10x1");
  EXPECT_EQ(ErrorOf(game->Enter(std::vector{31})), "you must capture, with the piece on 26");
  EXPECT_EQ(ErrorOf(game->Enter(std::vector{32})), "there is no such square");
}

}  // namespace

}  // namespace crownhead
