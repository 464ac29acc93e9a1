#include "api/review/opening.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <string>

#include "absl/strings/ascii.h"
#include "engine/base/text.h"

namespace crownhead::review {
namespace {

// How many plies these moves are, if the game reaches the same position by then.
size_t SharedPlies(const Variant& variant, const GameState& game, std::string_view moves) {
  if (std::ranges::count(moves, ' ') >= std::ssize(game.played())) return 0;
  const std::unique_ptr<GameState> line = variant.NewGame();
  if (!line->PlayAll(moves).ok()) return 0;
  const size_t plies = line->played().size();
  return game.UpTo(plies)->PositionText() == line->PositionText() ? plies : 0;
}

}  // namespace

std::string_view NameOfOpening(const Variant& variant, const GameState& game) {
  std::string_view found;
  size_t longest = 0;
  for (const auto& [name, moves] : variant.info().openings.named) {
    const size_t plies = SharedPlies(variant, game, moves);
    if (plies <= longest) continue;
    longest = plies;
    found = name;
  }
  return found;
}

Opening OpeningOf(const Variant& variant, const GameState& game) {
  if (!HasUsualStart(variant, game)) return {};
  const Openings& known = variant.info().openings;
  const std::string_view name = NameOfOpening(variant, game);
  for (int number = 1; const auto& [moves, barred] : known.ballot) {
    if (SharedPlies(variant, game, moves) > 0) return {name, number, barred && known.bars_apply};
    ++number;
  }
  return {name};
}

int CountPieces(const GameState& game) {
  return static_cast<int>(std::ranges::count_if(
      game.Board().squares, [](const SquareView& square) { return square.piece.has_value(); }));
}

bool IsBalloted(const record::GameRecord& game) {
  if (const auto said = game.Find(kBallotedTag)) return *said == "yes";
  const std::string ballot =
      absl::AsciiStrToLower(Trimmed(game.Find("Ballot").value_or(""), " ?-"));
  return !ballot.empty() && !HasWord("no none 0 gayp", ballot);
}

Opening OpeningOf(const FiledGame& game) {
  // No named line is longer.
  constexpr size_t kOpeningPlies = 30;
  return OpeningOf(*game.variant,
                   **game.After(std::min(kOpeningPlies, game.replayed.moves.size())));
}

}  // namespace crownhead::review
