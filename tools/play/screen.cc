#include "tools/play/screen.h"

#include <cstddef>
#include <ostream>
#include <span>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "api/wording.h"
#include "engine/base/text.h"
#include "tools/terminal/board_printer.h"

namespace crownhead::play {

std::string Screen::InTheirColours(std::string_view text) const {
  if (recoloured_ == nullptr) return std::string(text);
  return absl::StrReplaceAll(text, {{recoloured_->title, recoloured_->other_colour}});
}

void Screen::SayVerbatim(std::string_view text) const {
  for (const std::string_view line : absl::StrSplit(text, '\n')) {
    const size_t indent = line.starts_with("- ") ? 2 : 0;
    console_.out << Wrapped(line, console_.columns, indent) << '\n';
  }
}

std::optional<std::string> Screen::Ask(std::string_view prompt) {
  console_.out << InTheirColours(prompt) << std::flush;
  const std::optional<std::string> line = input_.Next();
  // A terminal has echoed the end of the line, but a pipe and the end of input have not.
  if (!line.has_value() || !console_.in_is_terminal) console_.out << '\n';
  return line.has_value() ? std::optional(NormalizeTyped(*line)) : std::nullopt;
}

void Screen::ShowBoard(const GameInProgress& game) const {
  const std::span<const PlayerView> players = game.state().players();
  terminal::BoardStyle style{.colour = console_.colour,
                             .uses_other_colour = recoloured_ != nullptr};
  for (Player player = static_cast<Player>(players.size()) - 1; player >= 0; --player) {
    if (game.humans().contains(player)) style.quarter_turns = players[player].quarter_turns;
  }
  style.quarter_turns = (style.quarter_turns + quarter_turns_) % 4;
  console_.out << '\n' << terminal::DrawBoard(game.state(), style) << '\n';
  if (!game.clock().has_value()) return;

  std::vector<std::string> times;
  for (Player player = 0; player < std::ssize(players); ++player) {
    if (game.state().PlayersIn().contains(player))
      times.push_back(
          absl::StrCat(players[player].title, " ", TimeText(game.clock()->left()[player])));
  }
  Say("Clocks: " + absl::StrJoin(times, ", "));
}

}  // namespace crownhead::play
