#include "api/explore/filter.h"

#include <iterator>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "api/review/players.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::explore {
namespace {

absl::StatusOr<Player> ParseColour(const GameState& game, std::string_view typed) {
  const std::string colour = absl::AsciiStrToLower(NormalizeTyped(typed));
  std::vector<std::string> names;
  for (const PlayerView& view : game.players()) {
    if (colour == view.name || HasWord(view.aliases, colour))
      return static_cast<Player>(names.size());
    names.emplace_back(view.name);
  }
  return BadInput("there is no colour ", Quote(typed), ChoicesOrGuess(colour, names));
}

absl::StatusOr<Years> ParseYears(std::string_view typed) {
  const std::vector<std::string> ends = absl::StrSplit(
      absl::StrReplaceAll(NormalizeTyped(typed), {{" ", ""}, {"..", "-"}, {"to", "-"}}), '-');
  const auto read = [](const std::string& text, int& year) {
    return text.empty() || (text.size() == 4 && absl::SimpleAtoi(text, &year));
  };
  Years years = {0, 9999};
  if (ends.size() > 2 || !read(ends.front(), years.first) || !read(ends.back(), years.last) ||
      years.first > years.last)
    return BadInput("the year is like 1952, 1950-1959, 1950- or -1959, and not ", Quote(typed));
  return years;
}

}  // namespace

absl::StatusOr<Filter> Filter::Parse(const GameState& game, std::string_view player,
                                     std::string_view colour, std::string_view years) {
  Filter filter = {std::string(absl::StripAsciiWhitespace(player))};
  if (!colour.empty()) {
    ASSIGN_OR_RETURN(filter.colour, ParseColour(game, colour));
    if (filter.player.empty()) return BadInput("a colour is that of a player, so name one too");
  }
  if (!years.empty()) {
    ASSIGN_OR_RETURN(filter.years, ParseYears(years));
  }
  return filter;
}

bool Filter::Admits(const IndexedGame& game) const {
  if (years.has_value() && (game.year < years->first || game.year > years->last)) return false;
  return player.empty() || SeatIn(game).has_value();
}

std::optional<Player> Filter::SeatIn(const IndexedGame& game) const {
  for (Player seat = 0; seat < std::ssize(game.players) && !player.empty(); ++seat) {
    if (colour.value_or(seat) == seat && review::NameFits(game.players[seat], player)) return seat;
  }
  return std::nullopt;
}

}  // namespace crownhead::explore
