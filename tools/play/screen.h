#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/play/game_in_progress.h"
#include "engine/base/line_reader.h"
#include "tools/terminal/console.h"

namespace crownhead::play {

// Where the people at a terminal see a game, and answer.
class Screen {
 public:
  explicit Screen(const terminal::Console& console) : console_(console), input_(console.in) {}

  const terminal::Console& console() const { return console_; }

  // From now on the first seat goes by its other colour.
  void UseOtherColour(const PlayerView& seat) { recoloured_ = &seat; }
  // The program's own words, in the colours that the people chose.
  std::string InTheirColours(std::string_view text) const;

  // Wraps each line. What a person wrote is said verbatim.
  void Say(std::string_view text) const { SayVerbatim(InTheirColours(text)); }
  void SayVerbatim(std::string_view text) const;
  // Nothing at the end of the input.
  std::optional<std::string> Ask(std::string_view prompt);

  // Turned to the first person's seat, and on from there by Turn. Two people share that view.
  void ShowBoard(const GameInProgress& game) const;
  void Turn(int quarter_turns) { quarter_turns_ = (quarter_turns_ + quarter_turns) % 4; }
  void TurnBack() { quarter_turns_ = 0; }

 private:
  const terminal::Console& console_;
  LineReader input_;
  const PlayerView* recoloured_ = nullptr;
  int quarter_turns_ = 0;
};

}  // namespace crownhead::play
