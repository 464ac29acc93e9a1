#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "api/analyst.h"
#include "api/play/computer_player.h"
#include "api/play/game_in_progress.h"
#include "api/play/levels.h"
#include "api/variant.h"
#include "engine/base/line_reader.h"
#include "engine/game_state.h"
#include "engine/player.h"
#include "tools/play/game_saver.h"
#include "tools/terminal/console.h"

namespace crownhead::play {

struct Setup {
  const Variant& variant;
  int level = kStrongestLevel;
  PlayingStyle style;
  uint64_t seed = 0;
  // The computer's own analyst, and another for hints and draw offers. Asking for a hint must not
  // change how the computer plays.
  Analyst& opponent;
  Analyst& adviser;
  // Told of the game whenever it changes, with its result if it is over.
  std::function<void(const GameState&, const std::optional<GameResult>&)> observer;
  GameSaver* saver = nullptr;
};

// A game played by typing, from the greeting until the player leaves.
class TerminalGame {
 public:
  TerminalGame(const Setup& setup, GameInProgress game, const terminal::Console& console);

  absl::Status Run();

 private:
  // Something that a person can type instead of a move.
  struct Verb {
    std::string_view name;
    std::string_view aliases;
    std::string_view help;
    bool needs_open_game;
    absl::Status (TerminalGame::*act)();
  };
  // What the people do while the computers play on without them.
  enum class Audience : uint8_t { kPlaying, kWatching, kSkipping };

  static std::span<const Verb> Verbs();

  absl::Status ComputerTurn();
  absl::Status HumanTurn();
  absl::Status AskToWatch();
  absl::Status Obey(const std::string& line);

  absl::Status Hint();
  absl::Status Explain();
  absl::Status Review();
  absl::Status Undo();
  absl::Status ListMoves();
  absl::Status OfferDraw();
  absl::Status Resign();
  absl::Status ShowBoard();
  absl::Status ShowRecord();
  absl::Status StartAgain();
  absl::Status Help();
  absl::Status Quit();

  void Greet();
  std::string SampleMove() const;
  void Moved();
  void Changed(std::string_view news);
  void Record();
  void Ended();
  void PrintBoard();
  void Say(std::string_view text);
  // Nothing at the end of the input, which also leaves the game.
  std::optional<std::string> Ask(std::string_view prompt);

  const GameState& state() const { return game_.state(); }
  std::string_view TitleOf(Player player) const { return state().players()[player].title; }

  const Setup& setup_;
  const terminal::Console& console_;
  LineReader input_;
  ComputerPlayer computer_;
  ComputerPlayer hurried_computer_;
  GameInProgress game_;
  Audience audience_ = Audience::kPlaying;
  bool save_failed_ = false;
  bool leaving_ = false;
};

}  // namespace crownhead::play
