#ifndef TOOLS_PLAY_TERMINAL_GAME_H_
#define TOOLS_PLAY_TERMINAL_GAME_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "api/analyst.h"
#include "api/play/computer_player.h"
#include "api/play/levels.h"
#include "api/variant.h"
#include "engine/base/line_reader.h"
#include "engine/game_state.h"
#include "engine/player.h"
#include "tools/play/game_saver.h"
#include "tools/terminal/console.h"

namespace crownhead::play {

struct Table {
  const Variant& variant;
  PlayerSet humans;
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
  TerminalGame(const Table& table, const GameState& start, const terminal::Console& console);

  // Goes on from a game that began at the start, and may have ended off the board.
  void Resume(const GameState& game, const std::optional<GameResult>& result);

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
  void End(GameResult result);
  void Record(const std::optional<GameResult>& result);
  void PrintBoard();
  void Say(std::string_view text);
  // Nothing at the end of the input, which also leaves the game.
  std::optional<std::string> Ask(std::string_view prompt);

  std::optional<GameResult> Result() const;
  bool IsHuman(Player player) const { return table_.humans.contains(player); }
  bool HumansAreOut() const {
    return !table_.humans.empty() && (table_.humans & game_->PlayersIn()).empty();
  }
  std::string_view TitleOf(Player player) const { return game_->players()[player].title; }

  const Table& table_;
  const GameState& start_;
  const terminal::Console& console_;
  LineReader input_;
  ComputerPlayer computer_;
  ComputerPlayer hurried_computer_;
  std::unique_ptr<GameState> game_;
  // A resignation or an agreed draw, which the board does not show.
  std::optional<GameResult> agreed_result_;
  Audience audience_ = Audience::kPlaying;
  bool save_failed_ = false;
  bool leaving_ = false;
};

}  // namespace crownhead::play

#endif  // TOOLS_PLAY_TERMINAL_GAME_H_
