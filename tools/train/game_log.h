// Self-play games in a Journal. Logs are disposable, and need not open in another version.

#ifndef TOOLS_TRAIN_GAME_LOG_H_
#define TOOLS_TRAIN_GAME_LOG_H_

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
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
  uint64_t seed = 0;
  std::vector<LoggedMove> moves;
};

// The games of `game` in a log. A last line that was cut short is left out.
absl::StatusOr<std::vector<LoggedGame>> ReadGameLog(const std::filesystem::path& path,
                                                    std::string_view game);

// Adds games to a log, each as soon as it is over, so that a killed job keeps what it finished.
class GameLogWriter {
 public:
  // Creates the log if need be.
  static absl::StatusOr<GameLogWriter> Open(const std::filesystem::path& path,
                                            std::string_view game);

  // Whether the log held this game when it was opened.
  bool Had(uint64_t seed) const { return seeds_.contains(seed); }

  absl::Status Append(const LoggedGame& game);

 private:
  Journal journal_;
  std::unordered_set<uint64_t> seeds_;
};

}  // namespace crownhead::train

#endif  // TOOLS_TRAIN_GAME_LOG_H_
