#include "api/review/opening.h"

#include <cstddef>
#include <memory>
#include <string_view>

#include "engine/base/text.h"

namespace crownhead::review {

Opening OpeningOf(const FiledGame& game) {
  const Variant& variant = *game.variant;
  const Openings& known = variant.info().openings;
  if (game.replayed.start != variant.NewGame()->PositionText()) return {};
  const auto passes_through = [&](std::string_view moves) {
    const std::unique_ptr<GameState> line = variant.NewGame();
    if (!line->PlayAll(moves).ok()) return false;
    const auto reached = game.After(line->played().size());
    return reached.ok() && (*reached)->PositionText() == line->PositionText();
  };

  Opening opening;
  size_t longest = 0;
  for (const auto& [name, moves] : known.named) {
    if (SplitMoves(moves).size() <= longest || !passes_through(moves)) continue;
    longest = SplitMoves(moves).size();
    opening.name = name;
  }
  for (int number = 1; const auto& [moves, barred] : known.ballot) {
    if (passes_through(moves)) return {opening.name, number, barred && known.bars_apply};
    ++number;
  }
  return opening;
}

}  // namespace crownhead::review
