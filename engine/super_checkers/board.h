// The geometry of the four-player board, all of it: an 8x8 centre with an arm of 8x3 on each side.
//
// Playing squares are numbered along the ranks from the south, as if the board were a full 14x14
// with a fifteenth file. Each diagonal is then one shift, by 7 or 8, and a piece that steps off the
// board lands on a bit that is no square. d1 is bit 1, and k14 is bit 102.

#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/player.h"

namespace crownhead::super_checkers {

inline constexpr Player kRed = 0;    // South.
inline constexpr Player kWhite = 1;  // West.
inline constexpr Player kBlue = 2;   // North.
inline constexpr Player kBlack = 3;  // East.
inline constexpr int kPlayers = 4;
inline constexpr int kMaxPieces = 12;

// The player on the left is the next to move.
constexpr Player LeftOf(Player player) { return (player + 1) & 3; }
constexpr Player Opposite(Player player) { return player ^ 2; }
constexpr Player RightOf(Player player) { return (player + 3) & 3; }

inline constexpr int kSize = 14;
inline constexpr int kArmDepth = 3;

using Bitboard = __uint128_t;
using Square = int;  // A bit's number.
inline constexpr int kBits = 103;

// Files and ranks count from 0.
constexpr bool IsOnBoard(int file, int rank) {
  const auto within = [](int line, int margin) { return line >= margin && line < kSize - margin; };
  return within(file, 0) && within(rank, 0) && (within(file, kArmDepth) || within(rank, kArmDepth));
}

constexpr bool IsPlayingSquare(int file, int rank) {
  return IsOnBoard(file, rank) && (file + rank) % 2 == 1;
}

constexpr Square SquareAt(int file, int rank) { return (rank * (kSize + 1) + file) / 2; }
constexpr int FileOf(Square square) { return (2 * square + 1) % (kSize + 1); }
constexpr int RankOf(Square square) { return (2 * square + 1) / (kSize + 1); }

// 0 on the player's King Row, and 13 on the opposite one.
constexpr int RowsFromHome(Player player, Square square) {
  const int line = player == kRed || player == kBlue ? RankOf(square) : FileOf(square);
  return player == kRed || player == kWhite ? line : kSize - 1 - line;
}

// A load is cheaper than shifting 128 bits by a variable.
inline constexpr std::array<Bitboard, kBits> kSquareBits = [] {
  std::array<Bitboard, kBits> bits{};
  for (Square square = 0; square < kBits; ++square) bits[square] = Bitboard{1} << square;
  return bits;
}();

CROWNHEAD_INLINE constexpr Bitboard SquareBit(Square square) {
  assert(square >= 0 && square < kBits);
  return kSquareBits[square];
}

template <class Predicate>
constexpr Bitboard SquaresWhere(const Predicate& holds) {
  Bitboard squares = 0;
  for (Square square = 0; square < kBits; ++square) {
    if (IsPlayingSquare(FileOf(square), RankOf(square)) && holds(square)) {
      squares |= SquareBit(square);
    }
  }
  return squares;
}

inline constexpr Bitboard kBoard = SquaresWhere([](Square) { return true; });

// For each player, the squares from `first` to `last` rows from home.
constexpr std::array<Bitboard, kPlayers> Rows(int first, int last) {
  std::array<Bitboard, kPlayers> rows{};
  for (Player player = 0; player < kPlayers; ++player) {
    rows[player] = SquaresWhere([=](Square square) {
      return RowsFromHome(player, square) >= first && RowsFromHome(player, square) <= last;
    });
  }
  return rows;
}

inline constexpr std::array<Bitboard, kPlayers> kKingRows = Rows(0, 0);
inline constexpr std::array<Bitboard, kPlayers> kArms = Rows(0, kArmDepth - 1);

CROWNHEAD_INLINE constexpr int Count(Bitboard squares) {
  return std::popcount(static_cast<uint64_t>(squares)) +
         std::popcount(static_cast<uint64_t>(squares >> 64));
}

CROWNHEAD_INLINE constexpr Square LowestSquare(Bitboard squares) {
  assert(squares != 0);
  const auto low = static_cast<uint64_t>(squares);
  return low != 0 ? std::countr_zero(low)
                  : 64 + std::countr_zero(static_cast<uint64_t>(squares >> 64));
}

// From the lowest up. A half at a time is quicker than 128 bits.
template <class Visitor>
CROWNHEAD_INLINE constexpr void ForEachBit(Bitboard squares, const Visitor& visit) {
  for (auto low = static_cast<uint64_t>(squares); low != 0; low &= low - 1)
    visit(std::countr_zero(low));
  for (auto high = static_cast<uint64_t>(squares >> 64); high != 0; high &= high - 1)
    visit(64 + std::countr_zero(high));
}

// Clockwise, so that a player's men go the way with that player's number, and the one before it.
enum Direction : uint8_t { kNorthEast, kSouthEast, kSouthWest, kNorthWest };

inline constexpr std::array kDirections = {kNorthEast, kSouthEast, kSouthWest, kNorthWest};

constexpr Direction Reverse(Direction direction) { return static_cast<Direction>(direction ^ 2); }

constexpr bool IsForward(Player player, Direction direction) {
  return direction == player || direction == RightOf(player);
}

// What a step adds to a square's number.
CROWNHEAD_INLINE constexpr int Offset(Direction direction) {
  return std::array{8, -7, -8, 7}[direction];
}

// One step for every square in the set. Mask the result: it may hold bits that are no square.
CROWNHEAD_INLINE constexpr Bitboard Shift(Bitboard squares, Direction direction) {
  return Offset(direction) > 0 ? squares << Offset(direction) : squares >> -Offset(direction);
}

// The same in all four directions at once.
CROWNHEAD_INLINE constexpr Bitboard Around(Bitboard squares) {
  const Bitboard pairs = squares | squares << 1;
  return pairs << Offset(kNorthWest) | pairs >> -Offset(kSouthWest);
}

// The same in the two directions that a player's men go.
CROWNHEAD_INLINE constexpr Bitboard Ahead(Player player, Bitboard squares) {
  switch (player) {
    case kRed:
      return Shift(squares, kNorthWest) | Shift(squares, kNorthEast);
    case kWhite:
      return Shift(squares, kNorthEast) | Shift(squares, kSouthEast);
    case kBlue:
      return Shift(squares, kSouthEast) | Shift(squares, kSouthWest);
    default:
      return Shift(squares, kSouthWest) | Shift(squares, kNorthWest);
  }
}

// The squares from which a piece could jump this way over one of `hurdles`.
CROWNHEAD_INLINE constexpr Bitboard JumpSquares(Bitboard hurdles, Bitboard empty,
                                                Direction direction) {
  return Shift(Shift(empty, Reverse(direction)) & hurdles, Reverse(direction));
}

// The same, any way.
CROWNHEAD_INLINE constexpr Bitboard JumpSquares(Bitboard hurdles, Bitboard empty) {
  return JumpSquares(hurdles, empty, kNorthEast) | JumpSquares(hurdles, empty, kSouthEast) |
         JumpSquares(hurdles, empty, kSouthWest) | JumpSquares(hurdles, empty, kNorthWest);
}

}  // namespace crownhead::super_checkers
