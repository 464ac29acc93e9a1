// The keys that say how a game is played, beyond its moves: seats, level, clocks and result.

#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/play/game_in_progress.h"
#include "api/play/saved_game.h"
#include "api/records/filed_game.h"
#include "api/routes/request.h"

namespace crownhead::routes {

absl::StatusOr<PlayerSet> ReadPlayers(const Fields& fields, const char* key, const GameState& game);
// From `level`, `auto` and `ballot`.
absl::StatusOr<Terms> ReadTerms(const Fields& fields);
// From `winners` and `reason`.
absl::StatusOr<std::optional<GameResult>> ReadResult(const Fields& fields, const GameState& game);
// From those, and `humans`, `clock` and `offered`.
absl::StatusOr<GameInProgress> ReadGameInProgress(const Fields& fields, const RequestedGame& game);

absl::StatusOr<std::vector<record::Tag>> ReadTags(const Fields& fields);
// The game with its `tags` and its result, as if it came from a file.
absl::StatusOr<FiledGame> ReadFiledGame(const Fields& fields);

// The other way.
Json TermsJson(const GameInProgress& game, const Terms& terms);

const char* Name(Offer::Kind kind);

}  // namespace crownhead::routes
