// Between a record's moves and the keys `comment` and `nodes`. In that list each move names its
// parent, and comes after it. Of those with one parent, the first that is not `aside` is the main
// line.

#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/records/filed_game.h"
#include "api/routes/request.h"
#include "engine/record/record.h"

namespace crownhead::routes {

// From the key `mark`: "!?", or nothing.
absl::StatusOr<std::string> ReadMark(const Fields& move);

// The game must not have failed.
absl::StatusOr<Json> MoveTreeJson(const FiledGame& game);

// The moves have yet to be checked against the rules.
absl::StatusOr<std::vector<record::Element>> ReadMoveTree(const Fields& fields);

}  // namespace crownhead::routes
