// When the computer thinks that a game should end.

#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/play/game_in_progress.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead {

// Whether `player` should take the draw that the player to move offers: yes if losing, or if the
// position is dead, but not while ahead or while there is still a game to play.
absl::StatusOr<bool> AcceptsDraw(Analyst& analyst, const GameState& game, Player player);

// What the computers have to offer as a turn begins: a draw if the position is dead, or their
// resignation if it is hopeless. They wait for a person's turn if one is in, resign only once, and
// let a while pass between draws.
absl::StatusOr<std::optional<Offer>> ComputersOffer(Analyst& adviser, const VariantInfo& info,
                                                    const GameInProgress& game);

}  // namespace crownhead
