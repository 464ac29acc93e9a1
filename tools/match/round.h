#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead::match {

// An entrant's searches, added up.
struct Effort {
  uint64_t searches = 0;
  uint64_t depth = 0;
  uint64_t nodes = 0;
  double seconds = 0;
  double slowest = 0;  // In seconds.
  int forfeits = 0;

  void Add(const Effort& more);
};

// One opening, played from every side.
struct Round {
  // For each game.
  using Points = std::vector<double>;

  int index = 0;
  std::vector<Points> by_entrant;
  std::vector<Points> by_side;
  std::vector<Effort> efforts;
};

// As one line of a match's log.
std::string FormatRound(const Round& round);
std::optional<Round> ParseRound(std::string_view line, int sides);

}  // namespace crownhead::match
