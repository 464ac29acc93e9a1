#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "api/play/computer_player.h"
#include "api/variant.h"
#include "engine/super_checkers/notation.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "platform/folder_store.h"
#include "search/super_tables/solver.h"
#include "search/super_tables/value.h"
#include "search/tablebase/built_in.h"
#include "tests/folders.h"
#include "tests/support.h"

namespace crownhead::super_tables {
namespace {

using super_checkers::kPlayingSquares;
using super_checkers::PartnerRules;
using super_checkers::Partners;
using super_checkers::Solo;
using super_checkers::SoloRules;
using super_checkers::SquareBit;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr TableGame kSolo = TableGame::Of<SoloRules>();

std::unique_ptr<GameState> Load(std::string_view game, std::string_view position) {
  std::vector<std::string> warnings;
  return Must(Must(FindVariant(game))->Load(position, warnings));
}

std::unique_ptr<Analyst> AnalystOf(std::string_view game) {
  return Must(Must(FindVariant(game))->CreateAnalyst({.hash_megabytes = 1}));
}

TEST(SliceIndex, NumbersEachPlacementOnce) {
  auto random = SeededRandom(3);
  for (const bool partners : {false, true}) {
    for (const Slice slice : SlicesUpTo(kMostPieces, partners)) {
      const SliceIndex index(slice);
      for (int trial = 0; trial < 20; ++trial) {
        const uint64_t entry = random() % index.entries();
        ASSERT_EQ(index.EntryOf(index.At(entry)), entry) << Name(slice);
        const std::optional<Layout> layout = index.LayoutOf(index.At(entry));
        if (layout.has_value()) ASSERT_EQ(Locate(*layout, partners).value().slice, slice);
      }
    }
  }
}

// Values by the definition alone, a ply at a time, with no use of the board's symmetries.
TEST(Tables, OfTwoPiecesAreThePlainSolution) {
  const auto store = FolderStore(FreshFolder());
  Must(Build(kSolo, SlicesUpTo(2, false), store, {.threads = 2}));
  const auto library = Must(Library::Open(kSolo, {.folder = store}));
  constexpr Player kOne = super_checkers::kWhite;
  constexpr Player kOther = super_checkers::kBlue;
  std::vector<Solo::Position> open;
  for (const super_checkers::Rank rank : super_checkers::kRanks) {
    for (int squares = 0; squares < kPlayingSquares * kPlayingSquares; ++squares) {
      const Square one = kNumberedSquares[squares / kPlayingSquares];
      const Square other = kNumberedSquares[squares % kPlayingSquares];
      if (one == other || RankAfter(kOne, rank, one) != rank) continue;
      for (const Player to_move : {kOne, kOther}) {
        Layout layout(to_move);
        layout.Put(kOne, rank, SquareBit(one));
        layout.Put(kOther, super_checkers::kSuper, SquareBit(other));
        if (const Solo::Position position(layout); !position.IsOver()) open.push_back(position);
      }
    }
  }
  std::unordered_map<uint64_t, Score> known;
  for (int plies = 1, idle = 0; idle < 2; ++plies) {
    const size_t decided = std::erase_if(open, [&](const Solo::Position& position) {
      Score best = -kInfinity;
      for (const auto move : MovesIn<Solo>(position)) {
        const Solo::Position next = position.After(move);
        const auto found = known.find(next.Hash());
        const Score score = next.IsOver() ? WinIn(0) : found == known.end() ? kDraw : found->second;
        best = std::max(best, Delayed(next.ToMove() == position.ToMove() ? score : -score, 1));
      }
      if (best == kDraw || PliesToEnd(best) > plies) return false;
      EXPECT_EQ(library->Find(position), known[position.Hash()] = best);
      return true;
    });
    idle = decided == 0 ? idle + 1 : 0;
    ASSERT_FALSE(HasFailure());
  }
  EXPECT_GT(known.size(), 10'000U);
  for (const Solo::Position& position : open) ASSERT_EQ(library->Find(position), kDraw);
}

TEST(Tables, VerifyingFindsAWrongValueAndADamagedFileIsIgnored) {
  const Slice slice = SlicesUpTo(2, false)[0];
  EXPECT_EQ(
      ErrorOf(VerifySlice(kSolo, slice, *Must(Library::Open(kSolo, {tablebase::BuiltInTables()})))),
      "no error");
  const tablebase::Label label = kSolo.LabelOf(slice);
  std::string bytes = FormatBlocks(label, std::vector<Value>(label.entries), {}, 1);
  const EmbeddedFile file = {label.file_name, bytes};
  EXPECT_THAT(ErrorOf(VerifySlice(kSolo, slice, *Must(Library::Open(kSolo, {{&file, 1}})))),
              HasSubstr("does not follow"));
  bytes.back() ^= 1;
  const auto damaged = Must(Library::Open(kSolo, {{&file, 1}}));
  EXPECT_EQ(damaged->Find(PositionFrom<Solo>("white:red=Sd1:white=Sk14")), std::nullopt);
  EXPECT_THAT(damaged->TakeProblems(), ElementsAre(HasSubstr("is damaged")));
}

TEST(Tables, PartnersValuesFollowFromTheirSuccessorsInEverySeat) {
  const auto library =
      Must(Library::Open(TableGame::Of<PartnerRules>(), {tablebase::BuiltInTables()}));
  auto random = SeededRandom(4);
  for (int trial = 0; trial < 400; ++trial) {
    const auto first = static_cast<Player>(random() % 4);
    Layout layout(static_cast<Player>(random() % 4));
    // Near each other, so that there are hops and captures.
    for (const Player owner : {first, first ^ 2, first ^ 1}) {
      while (layout.pieces(owner) == 0) {
        layout.Put(owner, super_checkers::kSuper,
                   SquareBit(kNumberedSquares[random() % 40]) & layout.empty());
      }
    }
    const Partners::Position position(layout);
    Score best = -kInfinity;
    for (const auto move : MovesIn<Partners>(position)) {
      const Partners::Position next = position.After(move);
      const Score score = next.IsOver() ? WinIn(0) : library->Find(next).value();
      best = std::max(best, (next.ToMove() ^ position.ToMove()) % 2 == 0 ? score : -score);
    }
    ASSERT_EQ(library->Find(position), Delayed(best, 1)) << FormatLayout(position);
  }
}

TEST(Tables, ASideWinsWhenItsOwnPlayerGoesOutJustBeforeTheLastOpponent) {
  constexpr TableGame kGame = TableGame::Of<PartnerRules>();
  // Black's man and Red's are in dead ends.
  const auto position = PositionFrom<Partners>("white:red=b11:white=f1:black=d1");
  const Slice slice = Locate(position, true).value().slice;
  // The inputs take long to solve, and this position needs none, so they are all draws.
  const auto store = FolderStore(FreshFolder());
  for (const Slice input : SlicesUpTo(3, true)) {
    if (input.size() == 3 && input.stage() != slice.stage() - 1) continue;
    const tablebase::Label label = kGame.LabelOf(input);
    Must(store->Write(label.file_name,
                      FormatBlocks(label, std::vector<Value>(label.entries), {}, 1)));
  }
  Must(Build(kGame, {&slice, 1}, store));
  EXPECT_EQ(Must(Library::Open(kGame, {.folder = store}))->Find(position), WinIn(1));
}

TEST(Endings, AreProvedAndTwoSupersCatchOne) {
  const Analysis level = Must(AnalystOf("super")->Analyze(*Load("super", "red:red=Sd1:blue=Sk14"),
                                                          {.limits = {.depth = 1}}));
  EXPECT_EQ(level.proof, (Proof{Outcome::kDraw, 0, true, Source::kTable}));
  EXPECT_THAT(level.lines[0].shares, ElementsAre(kWholeShare / 2, 0, kWholeShare / 2, 0));

  for (const auto& [name, position] :
       {std::pair("super", "black:black=Sd1,Sk2:white=Sh9"),
        std::pair("super-partners", "black:black=Sd1:white=Sk2:blue=Sh9")}) {
    const std::unique_ptr<GameState> game = Load(name, position);
    const std::unique_ptr<Analyst> analyst = AnalystOf(name);
    const Analysis analysis = Must(analyst->Analyze(*game, {.limits = {.depth = 1}}));
    ASSERT_EQ(analysis.proof.value().outcome, Outcome::kWin);
    EXPECT_EQ(std::ssize(analysis.lines[0].moves), analysis.proof->plies);
    ComputerPlayer player(*analyst, {.limits = {.nodes = 100}}, 1);
    while (!game->Result().has_value()) Must(game->Play(Must(player.Decide(*game)).move.text));
    EXPECT_TRUE(game->Result()->winners.contains(super_checkers::kBlack));
    EXPECT_EQ(std::ssize(game->played()), analysis.proof->plies);
  }
}

TEST(Endings, ASearchProvesItsWayIntoThem) {
  const Analysis analysis = Must(AnalystOf("super")->Analyze(
      *Load("super", "red:red=Sd1,Sf5:blue=g6,Sd13"), {.limits = {.depth = 4}}));
  EXPECT_EQ(analysis.proof.value().outcome, Outcome::kWin);
}

}  // namespace
}  // namespace crownhead::super_tables
