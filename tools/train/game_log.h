// Self-play games in a Journal. Logs are disposable, and need not open in another version.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/base/errors.h"
#include "engine/history.h"
#include "tools/journal.h"

namespace crownhead::train {

struct LoggedMove {
  // What `score` is, as the character that comes before it in the log.
  enum class Kind : char {
    kUnscored = ' ',
    kSearched = ':',  // A search's, whose move was played.
    kIgnored = '?',   // A search's, and then a random move was played.
    kExact = '=',     // From the endgame tables.
  };

  // The move's place in the generator's list.
  uint16_t index = 0;
  Kind kind = Kind::kUnscored;
  // Of the position before it.
  int16_t score = 0;
};

struct LoggedGame {
  template <Game G>
  absl::StatusOr<History<G>> Replay(const PositionOf<G>& start) const {
    History<G> history(start);
    MoveList<MoveOf<G>> legal;
    for (const LoggedMove& move : moves) {
      ListMoves<G>(history.position(), legal);
      if (move.index >= legal.size()) return BadInput("game ", seed, " has an illegal move");
      history.Play(legal[move.index]);
    }
    return history;
  }

  uint64_t seed = 0;
  std::vector<LoggedMove> moves;
};

Journal::Kind LogOf(std::string_view game);
std::optional<LoggedGame> ParseGame(std::string_view line);
std::string FormatGame(const LoggedGame& game);

}  // namespace crownhead::train
