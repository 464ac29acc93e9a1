#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

#include "engine/views.h"

namespace crownhead {

// Notation::Enter, for a game that can list each route of each move. A route's captures are in the
// order of its legs.
inline std::optional<MoveEntry> EnterAmong(std::span<const MoveView> routes,
                                           std::span<const int> begun) {
  std::optional<MoveEntry> entry;
  for (const MoveView& move : routes) {
    if (move.route.size() < begun.size() ||
        !std::ranges::equal(std::span(move.route).first(begun.size()), begun))
      continue;
    if (!entry.has_value()) entry.emplace();
    const size_t legs = begun.empty() ? 0 : begun.size() - 1;
    entry->captured.assign(
        move.captured.begin(),
        move.captured.begin() + static_cast<int>(std::min(legs, move.captured.size())));
    if (move.route.size() == begun.size()) {
      entry->move = move.text;
      continue;
    }
    entry->must_capture = !move.captured.empty();
    if (std::ranges::count(entry->next, move.route[begun.size()]) == 0)
      entry->next.push_back(move.route[begun.size()]);
  }
  return entry;
}

}  // namespace crownhead
