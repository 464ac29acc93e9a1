// The checkers board as a set of bits.
//
//     PDN squares                  bits
//     .  1  .  2  .  3  .  4       .  0  .  1  .  2  .  3
//     5  .  6  .  7  .  8  .       4  .  5  .  6  .  7  . (8)
//     .  9  . 10  . 11  . 12       .  9  . 10  . 11  . 12
//    13  . 14  . 15  . 16  .      13  . 14  . 15  . 16  . (17)
//     . 17  . 18  . 19  . 20       . 18  . 19  . 20  . 21
//    21  . 22  . 23  . 24  .      22  . 23  . 24  . 25  . (26)
//     . 25  . 26  . 27  . 28       . 27  . 28  . 29  . 30
//    29  . 30  . 31  . 32  .      31  . 32  . 33  . 34  .
//
// With an unused bit after every second row, each diagonal is one shift, by 4 or 5, and a piece
// that steps off the board lands on a bit that is no square.

#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>

#include "engine/base/cpu.h"
#include "engine/base/strong_int.h"
#include "engine/player.h"

namespace crownhead::checkers {

inline constexpr Player kBlack = 0;
inline constexpr Player kWhite = 1;

inline constexpr int kSquares = 32;
inline constexpr int kRows = 8;
inline constexpr int kBits = 35;
inline constexpr int kMaxPieces = 12;

using Bitboard = uint64_t;

// By its PDN number, 1 to 32.
using Square = StrongInt<struct SquareKind>;

// The set that holds just that square.
constexpr Bitboard SquareBit(Square square) {
  assert(square >= 1 && square <= kSquares);
  return Bitboard{1} << (square - 1 + (square - 1) / 8);
}

constexpr Square LowestSquare(Bitboard squares) {
  assert(squares != 0);
  const int bit = std::countr_zero(squares);
  assert(bit < kBits && bit % 9 != 8);
  return bit - bit / 9 + 1;
}

// The same, for text.
constexpr int SquareNumber(Bitboard squares) { return LowestSquare(squares); }

// Rows count from Black's side and columns from the left of the diagram, both from 0.
constexpr int RowOf(Square square) { return (square - 1) / 4; }
constexpr int ColumnOf(Square square) { return (square - 1) % 4 * 2 + (RowOf(square) + 1) % 2; }

constexpr Bitboard SquareSet(std::initializer_list<int> numbers) {
  Bitboard squares = 0;
  for (const int number : numbers) squares |= SquareBit(number);
  return squares;
}

constexpr Bitboard SquareRange(Square first, Square last) {
  Bitboard squares = 0;
  for (Square square = first; square <= last; ++square) squares |= SquareBit(square);
  return squares;
}

inline constexpr Bitboard kBoard = SquareRange(1, kSquares);
inline constexpr std::array<Bitboard, 2> kCrowningRows = {SquareRange(29, 32), SquareRange(1, 4)};
inline constexpr Bitboard kLongDiagonal = SquareSet({4, 8, 11, 15, 18, 22, 25, 29});

CROWNHEAD_INLINE constexpr int Count(Bitboard squares) { return std::popcount(squares); }
CROWNHEAD_INLINE constexpr Bitboard Lowest(Bitboard squares) { return squares & -squares; }

// Named as in the diagram, where Black moves down.
// NOLINTNEXTLINE(performance-enum-size): as bytes, pairs of them get packed and unpacked.
enum class Direction : int { kDownLeft = 4, kDownRight = 5, kUpRight = -4, kUpLeft = -5 };

CROWNHEAD_INLINE constexpr Direction Reverse(Direction direction) {
  return static_cast<Direction>(-static_cast<int>(direction));
}

// One step for every square in the set. Mask the result: it may hold bits that are no square.
CROWNHEAD_INLINE constexpr Bitboard Shift(Bitboard squares, Direction direction) {
  return std::rotl(squares, static_cast<int>(direction));
}

CROWNHEAD_INLINE constexpr Bitboard ShiftTwice(Bitboard squares, Direction direction) {
  return std::rotl(squares, 2 * static_cast<int>(direction));
}

// `squares`, and all that they reach by sliding over `empty`.
CROWNHEAD_INLINE constexpr Bitboard Slide(Bitboard squares, Direction direction, Bitboard empty) {
  for (Bitboard front = squares; (front = Shift(front, direction) & empty) != 0;) squares |= front;
  return squares;
}

CROWNHEAD_INLINE constexpr std::array<Direction, 2> Forward(Player side) {
  return side == kBlack ? std::array{Direction::kDownLeft, Direction::kDownRight}
                        : std::array{Direction::kUpRight, Direction::kUpLeft};
}

inline constexpr std::array<Direction, 4> kDirections = {
    Direction::kDownLeft, Direction::kDownRight, Direction::kUpRight, Direction::kUpLeft};

}  // namespace crownhead::checkers
