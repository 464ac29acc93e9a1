// Numbers, scores and results as people read them.

#ifndef TOOLS_TERMINAL_WORDING_H_
#define TOOLS_TERMINAL_WORDING_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/game_state.h"
#include "engine/views.h"
#include "search/facade/analyst.h"
#include "search/facade/variant.h"

namespace crownhead::terminal {

// "1,766,564,893".
std::string WithCommas(uint64_t number);
// "950", "12.3k", "388M".
std::string Abbreviated(double number);
// "1 ply", "3 plies".
std::string Counted(int64_t count, std::string_view one, std::string_view many);

// "Sliding tic-tac-toe (adjacent: lines)".
std::string GameTitle(const VariantInfo& info);

// "+0.12", "wins in 23", "loses within 40", "draw", or "wins?" if unproved.
std::string ScoreText(const AnalysisLine& line);
// "b1 loses in 6", "b2 draws", "11-15 scores +0.12".
std::string MoveVerdict(const AnalysisLine& line);
// "Proved by search: Black wins in 23 plies."
std::string ProofText(const GameState& game, const Proof& proof);
// "White wins: Black cannot move", "Draw: the same position a third time".
std::string ResultText(const GameState& game, const GameResult& result);
// "Black to move", or the result.
std::string StatusText(const GameState& game);

// As many moves as fit `width`, and always the first.
std::string MovesText(std::span<const MoveView> moves, size_t width = std::string::npos);

// Breaks `text` at spaces, and indents every line but the first.
std::string Wrapped(std::string_view text, size_t width, size_t indent = 0);

}  // namespace crownhead::terminal

#endif  // TOOLS_TERMINAL_WORDING_H_
