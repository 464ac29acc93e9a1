#include "api/review/opening.h"

#include <cstddef>
#include <memory>

namespace crownhead::review {

Opening OpeningOf(const FiledGame& game) {
  const Variant& variant = *game.variant;
  const Openings& known = variant.info().openings;
  if (game.replayed.start != variant.NewGame()->PositionText()) return {};
  // How many plies these moves are, if the game reaches the same position by then.
  const auto shared_plies = [&](std::string_view moves) -> size_t {
    const std::unique_ptr<GameState> line = variant.NewGame();
    if (!line->PlayAll(moves).ok()) return 0;
    const size_t plies = line->played().size();
    const auto reached = game.After(plies);
    return reached.ok() && (*reached)->PositionText() == line->PositionText() ? plies : 0;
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

}  // namespace crownhead::review
