#include "api/explore/explorer.h"

#include <algorithm>
#include <cassert>
#include <functional>
#include <iterator>
#include <memory>
#include <utility>

namespace crownhead::explore {

void Tally::Add(const IndexedGame& game, std::string_view opening) {
  ++games;
  ++openings[opening];
  if (!game.winners.has_value()) {
    ++unfinished;
    return;
  }
  draws += game.winners->empty();
  for (Player player = 0; int& count : wins) count += game.winners->contains(player++);
}

std::string_view Tally::opening() const {
  const auto commonest =
      std::ranges::max_element(openings, {}, [](const auto& entry) { return entry.second; });
  return commonest == openings.end() ? "" : commonest->first;
}

Explorer::Explorer(const Variant& variant, const GameState& position, Filter filter)
    : variant_(variant), filter_(std::move(filter)), key_(KeyOf(position)) {
  found_.all.wins.resize(position.players().size());
  for (MoveView& move : position.PossibleMoves()) {
    keys_after_.push_back(KeyOf(*position.After(move)));
    found_.moves.push_back({std::move(move), found_.all});
  }
  for (const auto& [name, moves] : variant.info().openings.named) {
    const std::unique_ptr<GameState> line = variant.NewGame();
    if (line->PlayAll(moves).ok()) named_.push_back({name, line->played().size(), KeyOf(*line)});
    assert(line->played().size() <= kNamedPlies);
  }
}

bool Explorer::Add(IndexedGame game) {
  if (game.variant != &variant_) {
    ++found_.of_other_variants;
    return false;
  }
  found_.undated += filter_.years.has_value() && !game.year.has_value();
  if (!filter_.Admits(game)) return false;
  ++found_.searched;
  if (const std::optional<Player> seat = filter_.SeatIn(game)) ++found_.names[game.players[*seat]];

  std::optional<Visit> first;
  std::vector<const PlayedMove*> counted;
  for (size_t ply = 0; ply < game.positions(); ++ply) {
    if (game.key(ply) != key_) continue;
    if (!first.has_value()) first = {.ply = ply};
    // No move leads to the end of the game, or to a new set-up.
    const auto next = std::ranges::find(keys_after_, game.key(ply + 1));
    if (next == keys_after_.end()) continue;
    PlayedMove& played = found_.moves[next - keys_after_.begin()];
    if (std::ranges::find(counted, &played) != counted.end()) continue;
    counted.push_back(&played);
    played.tally.Add(game, OpeningOf(game, ply + 1));
    if (ply == first->ply) first->move = played.move.text;
  }
  if (!first.has_value()) return false;
  found_.all.Add(game, OpeningOf(game, first->ply));
  std::string().swap(game.keys);
  first->game = std::move(game);
  found_.visits.push_back(*std::move(first));
  return true;
}

Exploration Explorer::Finish() && {
  std::erase_if(found_.moves, [](const PlayedMove& played) { return played.tally.games == 0; });
  std::ranges::stable_sort(found_.moves, std::greater(),
                           [](const PlayedMove& played) { return played.tally.games; });
  std::ranges::stable_sort(found_.visits, std::greater(),
                           [](const Visit& visit) { return visit.game.year.value_or(0); });
  return std::move(found_);
}

std::string_view Explorer::OpeningOf(const IndexedGame& game, size_t ply) const {
  const NamedKey* longest = nullptr;
  for (const NamedKey& named : named_) {
    if (named.ply <= ply && game.key(named.ply) == named.key &&
        (longest == nullptr || named.ply > longest->ply))
      longest = &named;
  }
  return longest != nullptr ? longest->name : "";
}

}  // namespace crownhead::explore
