#include "search/tablebase/solved_ending.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace crownhead::tablebase {

void SolvedEnding::Add(Material slice, const std::vector<bool>& groups,
                       std::span<const Value> values) {
  Part& part = parts_.emplace_back(Part{SliceIndex(slice)});
  part.groups.resize(groups.size());
  for (size_t group = 0; group < groups.size(); ++group) {
    if (!groups[group]) continue;
    for (const Player side : {checkers::kBlack, checkers::kWhite}) {
      const auto run =
          values.subspan(part.index.FirstEntryOf(side, group), part.index.group_size());
      part.groups[group].insert(part.groups[group].end(), run.begin(), run.end());
    }
  }
}

std::optional<Value> SolvedEnding::Find(const checkers::Position& position) const {
  const checkers::Position stored = MaterialOf(position).is_slice() ? position : Turned(position);
  const auto part = std::ranges::find(parts_, MaterialOf(stored),
                                      [](const Part& each) { return each.index.material(); });
  if (part == parts_.end()) return std::nullopt;
  const uint64_t size = part->index.group_size();
  const uint64_t entry = part->index.EntryOf(stored) % part->index.placements();
  const std::vector<Value>& values = part->groups[entry / size];
  if (values.empty()) return std::nullopt;
  return values[stored.ToMove() * size + entry % size];
}

}  // namespace crownhead::tablebase
