// The facts in which the tic-tac-toe games differ.

#pragma once

#include <cstdint>

#include "engine/tictactoe/position.h"

namespace crownhead::tictactoe {

// Which neighbours a piece may slide to.
enum class Adjacency : uint8_t {
  kNone,        // The classic game: pieces are placed until the board is full.
  kAll,         // All eight.
  kLines,       // Diagonals only through the centre.
  kOrthogonal,  // No diagonals.
};

// In the sliding game, each player places this many pieces and then slides them.
inline constexpr int kSlidingPieces = 3;

constexpr Bitboard Neighbours(int square, Adjacency adjacency) {
  constexpr int kCentre = kSquares / 2;
  Bitboard neighbours = 0;
  for (int other = 0; other < kSquares && adjacency != Adjacency::kNone; ++other) {
    const int rows = other / kSize - square / kSize;
    const int columns = other % kSize - square % kSize;
    const int distance_squared = rows * rows + columns * columns;
    const bool has_diagonal =
        adjacency == Adjacency::kAll ||
        (adjacency == Adjacency::kLines && (square == kCentre || other == kCentre));
    if (distance_squared == 1 || (distance_squared == 2 && has_diagonal)) {
      neighbours |= SquareBit(other);
    }
  }
  return neighbours;
}

}  // namespace crownhead::tictactoe
