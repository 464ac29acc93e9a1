#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/play/computer_player.h"
#include "api/play/game_in_progress.h"
#include "api/play/levels.h"
#include "api/play/saved_game.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "engine/player.h"
#include "tools/play/game_saver.h"
#include "tools/play/level_file.h"
#include "tools/play/screen.h"
#include "tools/terminal/console.h"

namespace crownhead::play {

// The computer at one level.
struct Engine {
  Analyst* analyst = nullptr;
  PlayingStyle style;
};

struct Setup {
  const Variant& variant;
  Terms terms;  // With a level.
  uint64_t seed = 0;
  std::function<absl::StatusOr<Engine>(int level)> engine_at;
  // For hints and offers. Asking for a hint must not change how the computer plays.
  Analyst& adviser;
  LevelFile& levels;
  // Whether each new game has an opening of its own, drawn by lot.
  bool draws_ballot = false;
  // Whether the start is an even one, so that a result says something of the player.
  bool starts_even = true;
  // Told of the game whenever it changes.
  std::function<void(const GameInProgress&)> observer;
  GameSaver* saver = nullptr;
};

// A game played by typing, from the greeting until the player leaves. Its turns are in
// terminal_game.cc, and what the player can ask for is in verbs.cc.
class TerminalGame {
 public:
  TerminalGame(const Setup& setup, GameInProgress game, const terminal::Console& console);

  absl::Status Run();

 private:
  // When a verb makes sense.
  enum class When : uint8_t { kAlways, kOwnTurn, kOffered };
  // Something that a person can type instead of a move.
  struct Verb {
    std::string_view name;
    std::string_view aliases;
    std::string_view help;
    When when;
    absl::Status (TerminalGame::*act)();
    bool takes_object = false;
  };
  // What the people do while the computers play on without them.
  enum class Audience : uint8_t { kPlaying, kWatching, kSkipping };

  static std::span<const Verb> Verbs();

  absl::Status ConsiderOffer();
  absl::Status ComputerTurn();
  absl::Status HumanTurn();
  absl::Status AskToWatch();
  absl::Status Obey(const std::string& line);

  absl::Status Hint();
  absl::Status Explain();
  absl::Status Review();
  absl::Status ListMoves();
  absl::Status Undo();
  absl::Status Redo();
  absl::Status OfferDraw();
  absl::Status Resign();
  absl::Status Accept();
  absl::Status Decline();
  absl::Status ChangeLevel();
  absl::Status Swap();
  absl::Status Flip();
  absl::Status ShowBoard();
  absl::Status ShowRecord();
  absl::Status ShowRules();
  absl::Status StartAgain();
  absl::Status Help();
  absl::Status Quit();

  absl::Status SetLevel(int level);
  absl::Status CollectAnswers();
  // Returns whether the player to move still has the turn.
  bool Spend(Seconds time);
  void FollowResult();

  void Greet();
  std::string Seats() const;
  std::string SampleMove() const;
  void Moved();
  void Changed(std::string_view news);
  void Record();
  void Save();
  void Say(std::string_view text) const { screen_.Say(text); }
  // Nothing at the end of the input, which also leaves the game.
  std::optional<std::string> Ask(std::string_view prompt);

  const VariantInfo& info() const { return setup_.variant.info(); }
  const GameState& state() const { return game_.state(); }
  std::string_view TitleOf(Player player) const { return state().players()[player].title; }

  const Setup& setup_;
  Screen screen_;
  GameInProgress game_;
  Terms terms_;
  std::optional<ComputerPlayer> computer_;
  std::optional<ComputerPlayer> hurried_computer_;
  std::mt19937_64 random_;
  std::string object_;  // What follows the verb that is being obeyed.
  Audience audience_ = Audience::kPlaying;
  bool is_new_turn_ = true;

  // Whether this game's result moves the automatic level, which result has been counted, and how
  // far that moved it.
  bool counts_ = false;
  int counted_step_ = 0;
  int levels_moved_ = 0;

  bool save_failed_ = false;
  bool leaving_ = false;
};

}  // namespace crownhead::play
