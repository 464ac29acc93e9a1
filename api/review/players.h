// Who played a recorded game.

#pragma once

#include <string>
#include <string_view>

#include "api/records/filed_game.h"
#include "engine/player.h"

namespace crownhead::review {

// Empty if it says nothing, as "?" and "????.??.??" do.
std::string KnownTag(const FiledGame& game, std::string_view name);

// Empty if the record has none. The game must not have failed.
std::string PlayerName(const FiledGame& game, Player player);

// Whether each word that was typed begins a word of the name, in any case and any order: "tinsley
// m" fits "M Tinsley", "MF Tinsley" and "Tinsley, Marion".
bool NameFits(std::string_view name, std::string_view typed);

}  // namespace crownhead::review
