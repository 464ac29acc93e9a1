// Checkers with flying kings.

#include <vector>

#include "api/variants/checkers_family.h"
#include "engine/checkers/ballot.h"

namespace crownhead::games {
namespace {

constexpr PieceFacts kPieces[] = {{"man", "men"}, {"king", "kings", 250}};

constexpr Handicap kLadder[] = {
    {.depth = 1, .oversight = 1, .temperature = 150},
    {.depth = 1, .oversight = 0.55, .temperature = 100},
    {.depth = 1, .temperature = 100},
    {.depth = 1, .temperature = 15, .finishing_nodes = 100'000},
    {.depth = 2, .temperature = 28, .finishing_nodes = 100'000},
    {.depth = 3, .temperature = 16, .finishing_nodes = 400'000},
    {.depth = 5, .temperature = 8, .finishing_nodes = 400'000},
    {.depth = 7, .temperature = 4, .finishing_nodes = 400'000},
    {.depth = 11, .temperature = 2, .finishing_nodes = 1'000'000},
};

}  // namespace

std::vector<const Variant*> Flying() {
  using Rules = checkers::FlyingRules;
  static constexpr auto kTables = tablebase::TableGameOf<Rules>(1.8e6, {0.2, 1.3});
  static const TypedVariant<CheckersAnalyst<Rules>> game({
      .name = "flying",
      .title = "Checkers with flying kings",
      .sample_move = "11-15",
      .move_help = kCheckersMoveHelp,
      .rules = CheckersRulesWith(
          "A king slides any distance along an empty diagonal, and captures from "
          "afar, landing on any empty square beyond. If it could capture again from "
          "one of them, it must land there."),
      .chances = ShippedChances(Rules::kName),
      .opening_plies = 8,
      .bench_positions = kCheckersBench,
      .bench_depth = 20,
      .tables = &kTables,
      .pdn = {.is_draughts = true},
      // The same openings can be played, but none is known to lose with these kings.
      .openings = {.ballot = checkers::ThreeMoveBallot(), .named = checkers::NamedOpenings()},
      .training = Training::kCheckersNetwork,
      .speaks_hub = true,
      .pieces = kPieces,
      .ladder = kLadder,
  });
  return {&game};
}

}  // namespace crownhead::games
