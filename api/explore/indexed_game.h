// A game cut down to what the explorer needs, so that it can be searched without the rules.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/records/filed_game.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead::explore {

// A hash of a position and whose turn it is, as so many letters of 6 bits each.
inline constexpr size_t kKeyLength = 7;
std::string KeyOf(const GameState& game);

// No named opening is longer.
inline constexpr size_t kNamedPlies = 12;

struct IndexedGame {
  const Variant* variant = nullptr;
  int file = 0;    // The caller's own count.
  int number = 0;  // In its file.
  std::optional<PlayerSet> winners;
  // From its date, or else from the name of its event.
  std::optional<int> year;
  // These are empty if unknown, and hold no control character.
  std::string event;
  std::vector<std::string> players;
  // One for each position of the main line, run together.
  std::string keys;

  size_t positions() const { return keys.size() / kKeyLength; }
  std::string_view key(size_t ply) const {
    return std::string_view(keys).substr(ply * kKeyLength, kKeyLength);
  }
};

// The game must not have failed. It is quicker if only positions with so many `pieces` will be
// looked for, as it can then leave other keys out.
IndexedGame Index(const FiledGame& game, std::optional<int> pieces = std::nullopt);

// A game as one line of text, for a client to hold between questions. The form is no format to
// keep: only the program that wrote it can read it.
std::string FormatIndexed(const IndexedGame& game);
absl::StatusOr<IndexedGame> ParseIndexed(std::string_view line);

}  // namespace crownhead::explore
