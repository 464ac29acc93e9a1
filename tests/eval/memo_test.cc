#include "eval/memo.h"

#include <cstdint>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead {
namespace {

using testing::Pointee;

TEST(Memo, KnowsNothingThatItWasNotTold) {
  Memo<int, 10> memo;
  EXPECT_EQ(memo.Find(0), nullptr);
  memo.Keep(uint64_t{1} << 63, 7);
  for (const uint64_t hash : {uint64_t{0}, uint64_t{1}, UINT64_MAX})
    EXPECT_EQ(memo.Find(hash), nullptr);
}

TEST(Memo, KeepsMostOfTheLatestAsItGrows) {
  Memo<int, 10> memo;
  auto random = SeededRandom(1);
  std::vector<uint64_t> hashes(5000);
  for (int value = 0; uint64_t& hash : hashes) {
    hash = random();
    EXPECT_EQ(memo.Keep(hash, value), value);
    ASSERT_THAT(memo.Find(hash), Pointee(value++));
  }
  int kept = 0;
  for (int value = 0; const uint64_t hash : hashes) {
    if (const int* known = memo.Find(hash)) {
      EXPECT_EQ(*known, value);
      ++kept;
    }
    ++value;
  }
  EXPECT_GT(kept, 900);
  EXPECT_LE(kept, 1024);
}

}  // namespace
}  // namespace crownhead
