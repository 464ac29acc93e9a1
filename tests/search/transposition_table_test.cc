#include "search/transposition_table.h"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <thread>
#include <vector>

#include "gtest/gtest.h"

namespace crownhead {
namespace {

// Small keys all fall in the first bucket, which has four slots.
class TableTest : public testing::Test {
 protected:
  void Store(uint64_t key, uint8_t depth) {
    table.Store(key, {.depth = depth, .bound = Bound::kExact});
  }
  bool Has(uint64_t key) const { return table.Find(key).bound != Bound::kNone; }

  TranspositionTable table = TranspositionTable::Create(1).value();
};

TEST_F(TableTest, FindsWhatWasStoredUntilItIsCleared) {
  table.Store(7, {.score = -123, .move = 5, .depth = 9, .bound = Bound::kLower});
  const TranspositionEntry entry = table.Find(7);
  EXPECT_EQ(entry.score, -123);
  EXPECT_EQ(entry.move, 5);
  EXPECT_EQ(entry.depth, 9);
  EXPECT_EQ(entry.bound, Bound::kLower);
  EXPECT_FALSE(Has(8));
  table.Clear();
  EXPECT_FALSE(Has(7));
}

TEST_F(TableTest, AnEmptySlotIsNotTheEntryOfKeyZero) {
  EXPECT_EQ(table.Find(0).move, TranspositionEntry::kNoMove);
}

TEST_F(TableTest, AFullBucketLosesItsShallowestEntry) {
  Store(1, 5);
  Store(2, 3);
  Store(3, 8);
  Store(4, 6);
  Store(5, 4);
  EXPECT_TRUE(Has(1) && Has(3) && Has(4) && Has(5));
  EXPECT_FALSE(Has(2));
}

TEST_F(TableTest, OldEntriesGiveWayToShallowerNewOnes) {
  Store(1, 9);
  for (int search = 0; search < 3; ++search) table.StartSearch();
  for (const uint64_t key : {2, 3, 4, 5}) Store(key, 2);
  EXPECT_FALSE(Has(1));
  EXPECT_TRUE(Has(2) && Has(3) && Has(4) && Has(5));
}

TEST_F(TableTest, EmptySlotsAreUsedFirstHoweverManySearchesThereHaveBeen) {
  for (int search = 0; search < 65536; ++search) table.StartSearch();
  for (const uint64_t key : {1, 2, 3, 4}) Store(key, 1);
  EXPECT_TRUE(Has(1) && Has(2) && Has(3) && Has(4));
}

TEST_F(TableTest, ClearingFreesEverySlotHoweverOftenItIsDone) {
  for (int round = 0; round < 70'000; ++round) {
    table.Clear();
    const uint64_t base = round % 2 == 0 ? 0 : 4;
    for (const uint64_t key : {1, 2, 3, 4}) {
      ASSERT_FALSE(Has(base + key));
      Store(base + key, base == 0 ? 90 : 1);
    }
    ASSERT_TRUE(Has(base + 1) && Has(base + 2) && Has(base + 3) && Has(base + 4));
  }
}

TEST_F(TableTest, RacingThreadsNeverReadAnotherKeysEntry) {
  std::atomic<int> hits = 0;
  std::atomic<int> wrong = 0;
  {
    std::vector<std::jthread> threads(4);
    for (std::jthread& thread : threads) {
      thread = std::jthread([&] {
        for (int i = 0; i < 100'000; ++i) {
          const auto number = static_cast<int16_t>(1 + i % 7);
          const uint64_t key = number * uint64_t{0x9e3779b97f4a7c15} >> 20;
          if (const TranspositionEntry entry = table.Find(key); entry.bound != Bound::kNone) {
            ++(entry.score == number ? hits : wrong);
          }
          table.Store(key,
                      {.score = number, .depth = static_cast<uint8_t>(i), .bound = Bound::kExact});
        }
      });
    }
  }
  EXPECT_GT(hits, 0);
  EXPECT_EQ(wrong, 0);
}

TEST(Table, RefusesMoreMemoryThanThereIs) {
  EXPECT_FALSE(TranspositionTable::Create(size_t{1} << 30).has_value());
  EXPECT_FALSE(TranspositionTable::Create(~size_t{0}).has_value());
}

}  // namespace
}  // namespace crownhead
