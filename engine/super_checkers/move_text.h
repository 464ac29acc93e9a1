// Turns: `d3-e4`, `h5-i6xk8-j9`, `f3^h5xj7`, and `resign`.

#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/super_checkers/move.h"
#include "engine/super_checkers/position.h"
#include "engine/views.h"

namespace crownhead::super_checkers {

// Squares may be joined by `-`, `x`, `^`, `:`, spaces or nothing, whatever the leg. Squares on the
// way may be left out if one move fits, but text that is a whole route always means that route.
absl::StatusOr<Move> ParseMove(const Layout& layout, bool partners, std::string_view text);

// By a shortest route. The view does not yet say who is put out.
MoveView DescribeMove(const Layout& layout, bool partners, Move move);

// See Notation::Enter.
std::optional<MoveEntry> Enter(const Layout& layout, bool partners, std::span<const int> begun);

}  // namespace crownhead::super_checkers
