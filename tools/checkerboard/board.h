// Positions and moves as CheckerBoard lays them out in memory.

#pragma once

#include <array>
#include <memory>

#include "absl/status/statusor.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "engine/views.h"

namespace crownhead::checkerboard {

// A piece is a colour plus a rank.
inline constexpr int kWhite = 1;
inline constexpr int kBlack = 2;
inline constexpr int kMan = 4;
inline constexpr int kKing = 8;

// By column and then row, with square 4 at [0][0] and square 1 at [6][0].
using Board = std::array<std::array<int, 8>, 8>;

struct Point {
  int x = 0;
  int y = 0;
};

struct Move {
  static constexpr int kMostSquares = 12;

  int jumps = 0;
  int new_piece = 0;
  int old_piece = 0;
  Point from;
  Point to;
  std::array<Point, kMostSquares> path;  // From `from` on.
  std::array<Point, kMostSquares> captured;
  std::array<int, kMostSquares> captured_pieces{};
};

absl::StatusOr<std::unique_ptr<GameState>> ReadBoard(const Variant& variant, const Board& board,
                                                     int colour);
Board BoardOf(const GameState& game);
// `move` is one of those that are possible in `game`.
Move MoveOf(const GameState& game, const MoveView& move);

}  // namespace crownhead::checkerboard
