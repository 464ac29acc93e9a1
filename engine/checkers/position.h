#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/checkers/board.h"
#include "engine/player.h"

namespace crownhead::checkers {

// A move is the set of squares that it changes: where the piece starts, where it ends, and what it
// captures. The position tells which is which. A capture that comes back to its starting square
// holds only its victims.
struct Move {
  Bitboard changed = 0;

  // A man that is crowned on its way, and ends elsewhere, is named in the bits above the board.
  constexpr Move CrowningOnTheWay(Bitboard man) const {
    return {changed | static_cast<Bitboard>(0x80 | std::countr_zero(man)) << 56};
  }
  constexpr bool crowns_on_the_way() const { return changed >> 63 != 0; }
  // The square that such a man starts on.
  constexpr Bitboard crowned_man() const { return Bitboard{1} << (changed >> 56 & 63); }

  friend constexpr bool operator==(Move, Move) = default;
};

class Position {
 public:
  constexpr Position() = default;
  constexpr Position(Player to_move, Bitboard black, Bitboard white, Bitboard kings)
      : mover_(to_move == kBlack ? black : white),
        other_(to_move == kBlack ? white : black),
        kings_(kings),
        to_move_(to_move) {
    assert((black & white) == 0 && ((black | white) & ~kBoard) == 0);
    assert((kings & ~(black | white)) == 0);
  }

  constexpr Player ToMove() const { return to_move_; }

  // The pieces of the player to move, and of the opponent.
  constexpr Bitboard mover() const { return mover_; }
  constexpr Bitboard other() const { return other_; }
  constexpr Bitboard pieces(Player side) const { return side == to_move_ ? mover_ : other_; }
  constexpr Bitboard kings() const { return kings_; }
  constexpr Bitboard empty() const { return kBoard ^ mover_ ^ other_; }

  CROWNHEAD_INLINE constexpr Position After(Move move) const {
    Bitboard kings = kings_;
    if (move.crowns_on_the_way()) [[unlikely]] {
      kings |= move.crowned_man();
      move.changed &= kBoard;
    }
    assert(Count(move.changed & mover_) <= 1 &&
           Count(move.changed & empty()) == Count(move.changed & mover_));
    const Bitboard captured = move.changed & other_;
    const Bitboard ends = move.changed ^ captured;
    const Bitboard crown = (ends & kings) != 0 ? ends : ends & kCrowningRows[to_move_];
    Position next = Passed();
    next.mover_ ^= captured;
    next.other_ ^= ends;
    next.kings_ = (kings & ~captured) ^ crown;
    return next;
  }

  // The same board with the other player to move.
  CROWNHEAD_INLINE constexpr Position Passed() const {
    Position next = *this;
    next.mover_ = other_;
    next.other_ = mover_;
    next.to_move_ = Opponent(to_move_);
    return next;
  }

  // Four multiplications cost less than keeping a Zobrist key through a multiple capture. The
  // rotations spread each product's well-mixed high bits over the others' weak low ones.
  CROWNHEAD_INLINE constexpr uint64_t Hash() const {
    const uint64_t sum = ((mover_ * 2 + to_move_) * 0x9e3779b97f4a7c15) ^
                         std::rotl(other_ * 0xc2b2ae3d27d4eb4f, 21) ^
                         std::rotl(kings_ * 0xd6e8feb86659fd93, 42);
    return (sum ^ sum >> 32) * 0xbf58476d1ce4e5b9;
  }

  friend constexpr bool operator==(const Position&, const Position&) = default;

 private:
  Bitboard mover_ = 0;
  Bitboard other_ = 0;
  Bitboard kings_ = 0;
  Player to_move_ = kBlack;
};

}  // namespace crownhead::checkers
