#include "search/budget.h"

#include <chrono>
#include <thread>

#include "gtest/gtest.h"

namespace crownhead {
namespace {

constexpr std::chrono::hours kAmpleTime{1};

TEST(Budget, ReadsTheClockAtEveryNodeWhileNodesAreSlow) {
  Budget budget({.time = kAmpleTime}, {});
  EXPECT_EQ(budget.Spend(0), 1);
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  EXPECT_EQ(budget.Spend(10), 1);
}

TEST(Budget, SeldomReadsTheClockWhileNodesAreFast) {
  Budget budget({.time = kAmpleTime}, {});
  EXPECT_EQ(budget.Spend(1'000'000'000'000), Budget({}, {}).Spend(0));
}

TEST(Budget, AllowsExactlyItsNodes) {
  Budget budget({.nodes = 100}, {});
  EXPECT_EQ(budget.Spend(60), 40);
  EXPECT_EQ(budget.Spend(40), 0);
}

}  // namespace
}  // namespace crownhead
