#include "api/play/saved_game.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "api/play/levels.h"
#include "engine/base/errors.h"

namespace crownhead {
namespace {

constexpr std::string_view kComputerName = "Crownhead";

}  // namespace

bool IsOwnGame(const FiledGame& game) {
  return !game.record.failed() && game.record.Find("Program") == kComputerName &&
         std::ranges::all_of(game.record.body, [](const record::Element& element) {
           return element.kind == record::Element::Kind::kMove && element.strength.empty();
         });
}

absl::StatusOr<GameInProgress> Resume(const FiledGame& game) {
  ASSIGN_OR_RETURN(const std::unique_ptr<GameState> state, game.After(game.replayed.moves.size()));
  if (game.record.Find("Program") != kComputerName)
    return GameInProgress::Resumed(*state, PlayerSet::Only(state->ToMove()), game.result);
  PlayerSet humans;
  for (Player player = 0; const PlayerView& view : state->players()) {
    if (game.record.Find(view.title) != kComputerName) humans = humans.With(player);
    ++player;
  }
  return GameInProgress::Resumed(*state, humans, game.result);
}

std::optional<int> SavedLevel(const FiledGame& game) {
  int level = 0;
  if (!absl::SimpleAtoi(game.record.Find("Level").value_or(""), &level)) return std::nullopt;
  return std::clamp(level, kWeakestLevel, kStrongestLevel);
}

std::vector<record::Tag> WithSeats(std::vector<record::Tag> tags, const Variant& variant,
                                   PlayerSet humans, int level, std::string_view today) {
  record::GameRecord record{std::move(tags)};
  if (!record.Find("Event")) record.Set("Event", variant.info().title);
  if (!record.Find("Date")) record.Set("Date", today);
  const std::unique_ptr<GameState> game = variant.NewGame();
  for (Player player = 0; const PlayerView& view : game->players()) {
    const std::string name(record.Find(view.title).value_or(kComputerName));
    record.Set(view.title, !humans.contains(player++) ? kComputerName
                           : name == kComputerName    ? "Player"
                                                      : std::string_view(name));
  }
  record.Set("Program", kComputerName);
  record.Set("Level", absl::StrCat(level));
  return std::move(record.tags);
}

}  // namespace crownhead
