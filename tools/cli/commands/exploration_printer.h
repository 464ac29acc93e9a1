#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "api/explore/explorer.h"
#include "api/explore/opinions.h"
#include "engine/game_state.h"
#include "tools/terminal/console.h"

namespace crownhead::cli {

// The board, and a row for each of these moves.
void PrintExploration(const GameState& position, const explore::Exploration& found,
                      std::span<const explore::PlayedMove> moves,
                      const std::vector<explore::Opinion>& opinions,
                      const terminal::Console& console);

// The first so many of the games. `files` names each IndexedGame::file.
void PrintVisits(const GameState& position, const explore::Exploration& found, size_t count,
                 std::span<const std::string> files, const terminal::Console& console);

}  // namespace crownhead::cli
