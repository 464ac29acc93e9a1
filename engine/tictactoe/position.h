// The tic-tac-toe board as a set of bits, in reading order:
//
//    a3 b3 c3      0 1 2
//    a2 b2 c2      3 4 5
//    a1 b1 c1      6 7 8

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/player.h"

namespace crownhead::tictactoe {

inline constexpr Player kX = 0;
inline constexpr Player kO = 1;

inline constexpr int kSize = 3;
inline constexpr int kSquares = kSize * kSize;

using Bitboard = uint32_t;

inline constexpr Bitboard kBoard = (1U << kSquares) - 1;

constexpr Bitboard SquareBit(int square) { return 1U << square; }

constexpr bool HasLine(Bitboard marks) {
  // An octal digit is a row.
  constexpr std::array<Bitboard, 8> kLines = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  return std::ranges::any_of(kLines, [marks](Bitboard line) { return (marks & line) == line; });
}

// The squares that a move changes: one for a placing, two for a slide.
struct Move {
  Bitboard changed = 0;

  friend constexpr bool operator==(Move, Move) = default;
};

class Position {
 public:
  constexpr Position() = default;
  constexpr Position(Player to_move, Bitboard x, Bitboard o) : marks_{x, o}, to_move_(to_move) {}

  constexpr Player ToMove() const { return to_move_; }
  constexpr Bitboard marks(Player player) const { return marks_[player]; }
  constexpr Bitboard mover() const { return marks_[to_move_]; }
  constexpr Bitboard other() const { return marks_[Opponent(to_move_)]; }
  constexpr Bitboard empty() const { return kBoard ^ marks_[kX] ^ marks_[kO]; }

  constexpr Position After(Move move) const {
    Position next = *this;
    next.marks_[to_move_] ^= move.changed;
    next.to_move_ = Opponent(to_move_);
    return next;
  }

  // One to one: the whole position, spread over 64 bits by an odd multiplier.
  constexpr uint64_t Hash() const {
    return (((marks_[kX] << kSquares | marks_[kO]) << 1 | to_move_) + 1) * 0x9e3779b97f4a7c15;
  }

  friend constexpr bool operator==(const Position&, const Position&) = default;

 private:
  std::array<Bitboard, 2> marks_{};
  Player to_move_ = kX;
};

}  // namespace crownhead::tictactoe
