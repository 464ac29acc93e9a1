#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "gtest/gtest.h"
#include "search/tablebase/material.h"
#include "search/tablebase/slice_index.h"
#include "tests/support.h"

namespace crownhead::tablebase {
namespace {

TEST(SliceIndex, AgreesWithChinooksCounts) {
  const std::map<int, uint64_t> published = {
      {1, 120},         {2, 6'972},         {3, 261'224},        {4, 7'092'774},
      {5, 148'688'232}, {6, 2'503'611'964}, {7, 34'779'531'480}, {8, 406'309'208'481}};
  for (const auto& [pieces, count] : published) {
    uint64_t placements = 0;
    for (int black = 0; black <= pieces; ++black) {
      for (int black_men = 0; black_men <= black; ++black_men) {
        for (int white_men = 0; white_men <= pieces - black; ++white_men) {
          placements +=
              SliceIndex({{black_men, black - black_men}, {white_men, pieces - black - white_men}})
                  .placements();
        }
      }
    }
    EXPECT_EQ(placements, count) << pieces;
  }
}

TEST(SliceIndex, NumbersEachPositionOnce) {
  auto random = SeededRandom(1);
  for (const Material slice : SlicesUpTo(kMostPieces)) {
    const SliceIndex index(slice);
    for (const uint64_t first : {uint64_t{0}, random() % index.entries(),
                                 random() % index.entries(), index.entries() - 700}) {
      for (SliceIndex::Cursor at(index, first); at.entry() < std::min(first + 700, index.entries());
           at.Advance()) {
        const checkers::Position position = at.position();
        ASSERT_EQ(MaterialOf(position), slice);
        ASSERT_EQ(index.EntryOf(position), at.entry()) << Name(slice);
        ASSERT_EQ(at.men().black & checkers::kCrowningRows[checkers::kBlack], 0);
        ASSERT_EQ(at.men().white & checkers::kCrowningRows[checkers::kWhite], 0);
      }
    }
  }
}

TEST(SliceIndex, TurningTheBoardExchangesTheColours) {
  using checkers::SquareSet;
  EXPECT_EQ(Turned({checkers::kBlack, SquareSet({1, 9}), SquareSet({17, 30}), SquareSet({9})}),
            checkers::Position(checkers::kWhite, SquareSet({16, 3}), SquareSet({32, 24}),
                               SquareSet({24})));
}

TEST(Material, SlicesComeAfterTheirInputs) {
  std::set<std::string> earlier;
  for (const Material slice : SlicesUpTo(kMostPieces)) {
    for (const Material input : InputsOf(slice))
      EXPECT_TRUE(earlier.contains(Name(input))) << Name(slice);
    EXPECT_TRUE(earlier.insert(Name(slice)).second);
  }
  EXPECT_EQ(FindSlice("1m-2m1k"), (Material{{2, 1}, {1, 0}}));
  EXPECT_EQ(FindSlice("5k-4k"), std::nullopt);
}

}  // namespace

}  // namespace crownhead::tablebase
