#include "search/tablebase/parts.h"

#include <algorithm>

#include "search/tablebase/slice_index.h"

namespace crownhead::tablebase {

// A step by a man of Black's leads to a later group with as many men on their back row, or to any
// with fewer. One by White leads to an earlier group with the same men of Black's.
std::vector<Part> PartsOf(Material slice, uint64_t most_placements) {
  const SliceIndex index(slice);
  if (index.placements() <= most_placements) return {Part()};
  // Parts are smaller than whole slices, since their inputs take more of the memory.
  const uint64_t most_groups = most_placements / 3 * 2 / index.group_size();
  const bool has_men = slice.black.men > 0;
  std::vector<Part> parts;
  for (const auto [first, end, alike] : index.Classes()) {
    const uint64_t step = has_men ? alike : 1;
    const uint64_t size = std::max(most_groups / step, uint64_t{1}) * step;
    for (uint64_t done = 0; done < end - first; done += size) {
      const uint64_t groups = std::min(size, end - first - done);
      parts.push_back({static_cast<int>(parts.size()) + 1,
                       has_men ? end - done - groups : first + done, groups});
    }
  }
  return parts;
}

}  // namespace crownhead::tablebase
