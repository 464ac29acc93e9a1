// Numbers, scores and results as people read them.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "api/analyst.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "engine/views.h"

namespace crownhead {

// "1,766,564,893".
std::string WithCommas(uint64_t number);
// "950", "12.3k", "388M".
std::string Abbreviated(double number);
// "1 ply", "3 plies".
std::string Counted(int64_t count, std::string_view one, std::string_view many);

// "Sliding tic-tac-toe (adjacent: lines)".
std::string GameTitle(const VariantInfo& info);

// How far off the end of a game is said to be. Engines count plies, and players their own moves.
enum class Unit : uint8_t { kPlies, kMoves };

// "wins in 23", "loses within 40", "draw".
std::string OutcomeText(const Proof& proof);

// The same if it is proved. Otherwise "+0.12", a share such as "31.5%", or "wins?".
std::string ScoreText(const GameState& game, const AnalysisLine& line, Unit unit = Unit::kPlies);

// "Red 31.5%, White 20.1%, Blue 48.4%", leaving out the sides that are out already.
std::string SharesText(const GameState& game, const AnalysisLine& line);
// "b1 loses in 6", "b2 draws", "11-15 scores +0.12".
std::string MoveVerdict(const GameState& game, const AnalysisLine& line, Unit unit = Unit::kPlies);
// "Proved by search: Black wins in 23 plies."
std::string ProofText(const GameState& game, const Proof& proof, Unit unit = Unit::kPlies);
// "White wins: Black cannot move", "Draw: the same position a third time".
std::string ResultText(const GameState& game, const GameResult& result);
// "Black to move", or the result.
std::string StatusText(const GameState& game);

// As many moves as fit `width`, and always the first.
std::string MovesText(std::span<const MoveView> moves, size_t width = std::string::npos);

// The same, but with more than two players each move follows its player's name: "Red:d3-e4".
std::string LineText(const GameState& game, std::span<const MoveView> moves,
                     size_t width = std::string::npos);

// "Red plays d3xf5. White has no pieces left, and is out."
std::string MoveNews(const GameState& game, const MoveView& move);

// The titles of `players`, in the order of their seats.
std::vector<std::string> Titles(const GameState& game, PlayerSet players);

// Breaks `text` at spaces, and indents every line but the first.
std::string Wrapped(std::string_view text, size_t width, size_t indent = 0);

}  // namespace crownhead
