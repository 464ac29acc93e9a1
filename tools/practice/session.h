#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/json.h"
#include "api/study/exercise.h"
#include "api/study/progress.h"
#include "api/study/puzzle.h"
#include "api/variant.h"
#include "engine/base/line_reader.h"
#include "tools/play/screen.h"
#include "tools/practice/progress_file.h"
#include "tools/terminal/console.h"

namespace crownhead::practice {

// A person at a terminal, or a script, working through puzzles.
class Session {
 public:
  struct Setup {
    std::function<absl::StatusOr<Analyst*>(const Variant&)> analyst_for;
    ProgressFile& file;
    study::Day today;
    Limits limits;
    bool json = false;
  };

  Session(Setup setup, const terminal::Console& console)
      : setup_(std::move(setup)), screen_(console), script_(console.in) {}

  // Until it is solved, shown or skipped, or the person leaves.
  absl::Status Pose(const study::Puzzle& puzzle);
  bool is_over() const { return is_leaving_ || !screen_.console().out; }
  int posed() const { return posed_; }
  void SumUp() const;

 private:
  struct Verb {
    std::string_view name;
    std::string_view aliases;
    std::string_view help;
    absl::Status (Session::*act)();
  };

  // All that is known of the puzzle in hand.
  struct Turn {
    study::Exercise exercise;
    int hints = 0;  // In the position as it stands.
    int quarter_turns = 0;
    bool is_missed = false;
    bool is_done = false;
    std::optional<study::Day> due;
  };

  static std::span<const Verb> Verbs();

  absl::Status Obey(const std::string& line);
  absl::Status Play(const std::string& move);
  absl::Status Hint();
  absl::Status ShowSolution();
  absl::Status Skip();
  absl::Status ListMoves();
  absl::Status ShowBoard();
  absl::Status Flip();
  absl::Status ShowRules();
  absl::Status Help();
  absl::Status Quit();

  // It is stored at once, so that leaving does not hide it.
  absl::Status Miss();
  absl::Status Finish(bool is_solved);

  const GameState& game() const { return turn_->exercise.game(); }
  // Nothing at the end of the input.
  std::optional<std::string> Ask();
  void Draw(const GameState& game) const;
  // The words for a person, or for a script an object with them and `more`.
  void Tell(std::string_view event, std::string_view words) const;
  void Tell(std::string_view event, std::string_view words, const Json& more) const;

  Setup setup_;
  play::Screen screen_;
  LineReader script_;  // Read instead of the screen, which prompts.
  std::optional<Turn> turn_;
  bool is_leaving_ = false;
  int posed_ = 0;
  int solved_ = 0;
  int missed_ = 0;
};

// "Puzzle 12", grade 2 of 5. Its title may be anyone's, so it is quoted.
std::string Heading(const study::Puzzle& puzzle);

}  // namespace crownhead::practice
