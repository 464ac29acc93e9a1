#include "api/review/opening.h"

#include <algorithm>
#include <cstddef>
#include <memory>

namespace crownhead::review {

Opening OpeningOf(const Variant& variant, const GameState& game) {
  const Openings& known = variant.info().openings;
  if (!HasUsualStart(variant, game)) return {};
  // How many plies these moves are, if the game reaches the same position by then.
  const auto shared_plies = [&](std::string_view moves) -> size_t {
    const std::unique_ptr<GameState> line = variant.NewGame();
    if (!line->PlayAll(moves).ok()) return 0;
    const size_t plies = line->played().size();
    return game.UpTo(plies)->PositionText() == line->PositionText() ? plies : 0;
  };

  Opening opening;
  size_t longest = 0;
  for (const auto& [name, moves] : known.named) {
    const size_t plies = shared_plies(moves);
    if (plies <= longest) continue;
    longest = plies;
    opening.name = name;
  }
  for (int number = 1; const auto& [moves, barred] : known.ballot) {
    if (shared_plies(moves) > 0) return {opening.name, number, barred && known.bars_apply};
    ++number;
  }
  return opening;
}

Opening OpeningOf(const FiledGame& game) {
  // No named line is longer.
  constexpr size_t kOpeningPlies = 30;
  return OpeningOf(*game.variant,
                   **game.After(std::min(kOpeningPlies, game.replayed.moves.size())));
}

}  // namespace crownhead::review
