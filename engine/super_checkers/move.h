#pragma once

#include <cstdint>

#include "engine/super_checkers/board.h"

namespace crownhead::super_checkers {

// What a turn does to the board, whatever its route.
class Move {
 public:
  constexpr Move() = default;

  // A piece that comes back to its square changes nothing but its victims, so such a move forgets
  // which piece made it, and both of its ends are 0.
  constexpr Move(Square from, Square to, Bitboard captured = 0)
      : bits_(captured | Bitboard{from == to ? 0U : from << 8U | to} << kEndsShift) {}

  constexpr Square from() const { return static_cast<Square>(bits_ >> (kEndsShift + 8)); }
  constexpr Square to() const { return static_cast<uint8_t>(bits_ >> kEndsShift); }
  constexpr Bitboard captured() const { return bits_ & ((Bitboard{1} << kEndsShift) - 1); }
  constexpr bool is_round_trip() const { return from() == 0; }

  friend constexpr bool operator==(Move, Move) = default;

 private:
  static constexpr int kEndsShift = 112;
  static_assert(kBits <= kEndsShift && (kBoard & 1) == 0);

  Bitboard bits_ = 0;
};

}  // namespace crownhead::super_checkers
