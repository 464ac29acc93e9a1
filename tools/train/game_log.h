// Self-play games as text: a heading that names the format and the game, then a line for each game.
// Logs merge with `cat`. They are disposable, and need not open in another version.

#ifndef TOOLS_TRAIN_GAME_LOG_H_
#define TOOLS_TRAIN_GAME_LOG_H_

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace crownhead::train {

struct LoggedGame {
  uint64_t seed = 0;
  // Each move's place in the generator's list.
  std::vector<uint16_t> moves;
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
  std::filesystem::path path_;
  std::ofstream file_;
  std::unordered_set<uint64_t> seeds_;
};

}  // namespace crownhead::train

#endif  // TOOLS_TRAIN_GAME_LOG_H_
