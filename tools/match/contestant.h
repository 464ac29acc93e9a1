#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/play/computer_player.h"
#include "api/play/levels.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead::match {

struct Entrant {
  EngineOptions analyst;
  PlayingStyle style;
  // If not empty, the shell command of a Hub engine, which plays within the style's limits.
  std::string hub_command;
  // How long it may keep the match waiting, beyond its time.
  std::chrono::nanoseconds patience = std::chrono::seconds(10);
  // In the records of its games.
  std::string name;
};

// An entrant at one board.
class Contestant {
 public:
  // The entrant must outlive it.
  static absl::StatusOr<std::unique_ptr<Contestant>> Create(const Variant& variant,
                                                            const Entrant& entrant,
                                                            const std::stop_token& stop);
  virtual ~Contestant() = default;

  virtual void NewGame(uint64_t seed) = 0;
  // A kAborted error forfeits the game.
  virtual absl::StatusOr<Decision> Decide(const GameInProgress& game,
                                          const std::stop_token& stop) = 0;
  virtual std::vector<std::string> TakeWarnings() { return {}; }
};

}  // namespace crownhead::match
