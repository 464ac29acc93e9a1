#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/checkers/position.h"
#include "search/tablebase/slice_index.h"
#include "search/tablebase/value.h"

namespace crownhead::tablebase {

// The values, with distances, of all that one ending can come to before its next capture. They are
// worked out during a game, and held only in memory.
class SolvedEnding {
 public:
  // Its forces are never equal, so both sides to move are stored.
  static constexpr int kPieces = 5;

  // Keeps those `groups` of a whole slice's `values`.
  void Add(Material slice, const std::vector<bool>& groups, std::span<const Value> values);

  std::optional<Value> Find(const checkers::Position& position) const;

 private:
  struct Part {
    SliceIndex index;
    // By group: its values with Black to move and then White, or none.
    std::vector<std::vector<Value>> groups;
  };

  std::vector<Part> parts_;
};

}  // namespace crownhead::tablebase
