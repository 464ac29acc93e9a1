// The routes for game files.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/routes/request.h"
#include "api/variant.h"

namespace crownhead::routes {

// Lists the games of a PDN file, or gives the one with this `number` as a tree of moves. A game
// that names no variant is of `usual`. A bare position is a file of one game. With no `encoding`,
// it is detected.
absl::StatusOr<Json> ImportRoute(std::string_view file, const Variant& usual,
                                 std::optional<int> number,
                                 std::optional<std::string> encoding = std::nullopt);

// A tree of moves as PDN, with its terms, result and review if they are given.
absl::StatusOr<Json> ExportRoute(const Fields& fields);

}  // namespace crownhead::routes
