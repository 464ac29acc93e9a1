#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <utility>

namespace crownhead {

// Brings the `count` items with the greatest keys to the front, in order, and equal ones as they
// stood. The rest are left in no order. Each library's partial_sort breaks ties in its own way,
// and stable_sort allocates.
template <class Range, class Key>
void StableSortFirst(Range& items, size_t count, const Key& key) {
  const auto first = std::ranges::begin(items);
  for (size_t next = 1; count > 0 && next < std::ranges::size(items); ++next) {
    const auto its = key(first[next]);
    size_t place = std::min(next, count);
    if (!(its > key(first[place - 1]))) continue;
    auto item = std::move(first[next]);
    if (place == count) first[next] = std::move(first[--place]);
    for (; place > 0 && its > key(first[place - 1]); --place)
      first[place] = std::move(first[place - 1]);
    first[place] = std::move(item);
  }
}

}  // namespace crownhead
