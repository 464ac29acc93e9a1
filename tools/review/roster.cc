#include "tools/review/roster.h"

#include <algorithm>
#include <functional>

#include "api/review/players.h"

namespace crownhead::review {
namespace {

// A player with no name goes by their colour.
std::string NameOrColour(const FiledGame& game, Player player) {
  const std::string name = PlayerName(game, player);
  return name.empty() ? std::string(game.replayed.new_game->players()[player].title) : name;
}

}  // namespace

std::vector<Player> Roster::SeatsIn(const FiledGame& game) const {
  std::vector<Player> seats;
  for (Player player = 0; player < game.variant->info().players; ++player) {
    if (NameFits(NameOrColour(game, player), wanted_.value_or(""))) seats.push_back(player);
  }
  return seats;
}

void Roster::Add(const FiledGame& game, const GameReview& review) {
  for (const Player player : SeatsIn(game)) {
    const std::string name = wanted_.value_or(NameOrColour(game, player));
    players_.try_emplace(name, name).first->second.Add(game, review, player);
  }
}

std::vector<const Habits*> Roster::With(int games) const {
  std::vector<const Habits*> found;
  for (const auto& [name, habits] : players_) {
    if (habits.games() >= games) found.push_back(&habits);
  }
  std::ranges::stable_sort(found, std::greater(), &Habits::games);
  return found;
}

}  // namespace crownhead::review
