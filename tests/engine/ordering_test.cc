#include "engine/base/ordering.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "gtest/gtest.h"
#include "tests/support.h"

namespace crownhead {
namespace {

TEST(StableSortFirstTest, BeginsAsAStableSortDoesAndLosesNothing) {
  using Item = std::pair<int, size_t>;
  auto random = SeededRandom(1);
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<Item> items(random() % 12);
    for (size_t i = 0; i < items.size(); ++i) items[i] = {random() % 4, i};
    std::vector<Item> sorted = items;
    std::ranges::stable_sort(sorted, std::greater(), &Item::first);
    const size_t count = random() % 14;

    StableSortFirst(items, count, [](const Item& item) { return item.first; });
    const size_t front = std::min(count, items.size());
    ASSERT_TRUE(std::ranges::equal(std::span(items).first(front), std::span(sorted).first(front)));
    ASSERT_TRUE(std::ranges::is_permutation(items, sorted));
  }
}

}  // namespace
}  // namespace crownhead
