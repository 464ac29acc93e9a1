// Starting a game from one of the three-move openings, as tournaments do.

#pragma once

#include <memory>
#include <random>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead {

struct Ballot {
  int number = 0;  // From 1.
  std::string_view moves;
  std::string_view name;   // Empty if it has none.
  bool is_barred = false;  // Known to lose, and so never drawn.
  std::shared_ptr<const GameState> start;

  // "Ballot 2: 9-13 21-17 6-9, Edinburgh".
  std::string Text() const;
};

Json BallotJson(const Ballot& ballot);

// Both fail if the game has no ballot.
absl::StatusOr<Ballot> FindBallot(const Variant& variant, int number);
absl::StatusOr<Ballot> DrawBallot(const Variant& variant, std::mt19937_64& random);

}  // namespace crownhead
