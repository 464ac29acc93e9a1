#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/player.h"
#include "engine/super_checkers/board.h"
#include "engine/super_checkers/move.h"
#include "engine/super_checkers/piece.h"

namespace crownhead::super_checkers {

// The pieces on the board and the player to move, under either set of rules.
class Layout {
 public:
  explicit constexpr Layout(Player to_move = kRed) : to_move_(to_move) {}

  constexpr Player ToMove() const { return to_move_; }
  constexpr Bitboard pieces(Player player) const { return pieces_[player]; }
  constexpr Bitboard mover() const { return pieces_[to_move_]; }
  constexpr Bitboard occupied() const { return pieces_[0] | pieces_[1] | pieces_[2] | pieces_[3]; }
  constexpr Bitboard empty() const { return kBoard ^ occupied(); }

  // Everyone's pieces of a rank and above.
  constexpr Bitboard kings_and_up() const { return crowned_; }
  constexpr Bitboard queens_and_up() const { return crowned_left_ | crowned_right_; }
  constexpr Bitboard supers() const { return crowned_left_ & crowned_right_; }

  CROWNHEAD_INLINE constexpr Rank RankOn(Square square) const {
    const Bitboard bit = SquareBit(square);
    return static_cast<Rank>(((crowned_ & bit) != 0) + ((crowned_left_ & bit) != 0) +
                             2 * ((crowned_right_ & bit) != 0));
  }

  // The player's pieces that may go this way.
  CROWNHEAD_INLINE constexpr Bitboard Facing(Player player, Direction direction) const {
    return pieces_[player] & (crowned_ | kForwardMasks[player][direction]);
  }

  // The player's pieces that can jump one of `hurdles`.
  CROWNHEAD_INLINE constexpr Bitboard Jumpers(Player player, Bitboard hurdles) const {
    // Most often nothing is even beside them.
    if ((Around(pieces_[player]) & hurdles) == 0) return 0;
    Bitboard jumpers = 0;
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
      jumpers |= Facing(player, direction) & JumpSquares(hurdles, empty(), direction);
    }
    return jumpers;
  }

  CROWNHEAD_INLINE constexpr Bitboard Jumpers(Bitboard hurdles) const {
    return Jumpers(to_move_, hurdles);
  }

  // The squares that do not hold the same in both.
  CROWNHEAD_INLINE constexpr Bitboard Differences(const Layout& other) const {
    Bitboard squares = (crowned_ ^ other.crowned_) | (crowned_left_ ^ other.crowned_left_) |
                       (crowned_right_ ^ other.crowned_right_);
    for (Player player = 0; player < kPlayers; ++player)
      squares |= pieces_[player] ^ other.pieces_[player];
    return squares;
  }

  // `squares` must be empty.
  CROWNHEAD_INLINE constexpr void Put(Player owner, Rank rank, Bitboard squares) {
    pieces_[owner] |= squares;
    if (rank != kMan) crowned_ |= squares;
    if (rank == kQueenLeft || rank == kSuper) crowned_left_ |= squares;
    if (rank == kQueenRight || rank == kSuper) crowned_right_ |= squares;
  }

  // Seven wide multiplications, which cost less than keeping a Zobrist key through a player's exit.
  CROWNHEAD_INLINE constexpr uint64_t Hash() const {
    uint64_t sum = to_move_;
    uint64_t salt = 0x9e3779b97f4a7c15;
#pragma GCC unroll 7
    for (const Bitboard set : {pieces_[0], pieces_[1], pieces_[2], pieces_[3], crowned_,
                               crowned_left_, crowned_right_}) {
      const uint64_t low = static_cast<uint64_t>(set) ^ (salt *= 0xd1342543de82ef95);
      const uint64_t high = static_cast<uint64_t>(set >> 64) ^ (salt *= 0xd1342543de82ef95);
      const Bitboard product = Bitboard{low} * high;
      sum += static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
    }
    return (sum ^ sum >> 32) * 0xbf58476d1ce4e5b9;
  }

  friend constexpr bool operator==(const Layout&, const Layout&) = default;

 protected:
  CROWNHEAD_INLINE constexpr void Remove(Bitboard squares) {
    for (Bitboard& own : pieces_) own &= ~squares;
    crowned_ &= ~squares;
    crowned_left_ &= ~squares;
    crowned_right_ &= ~squares;
  }

  // Moves a piece of the player to move, and crowns it if need be.
  CROWNHEAD_INLINE constexpr void Carry(Square from, Square to) {
    const Bitboard start = SquareBit(from);
    const Bitboard end = SquareBit(to);
    pieces_[to_move_] ^= start | end;
    if ((crowned_ & start) == 0) {
      crowned_ |= end & CrowningSquares(to_move_, kMan);
      return;
    }
    crowned_ ^= start | end;
    crowned_left_ ^= (crowned_left_ & start) != 0 ? start | end : end & kKingRows[LeftOf(to_move_)];
    crowned_right_ ^=
        (crowned_right_ & start) != 0 ? start | end : end & kKingRows[RightOf(to_move_)];
  }

  CROWNHEAD_INLINE constexpr void PassTurn() { to_move_ = LeftOf(to_move_); }

  // Any other player's piece can be jumped: an opponent's by a capture, a partner's by a hop.
  CROWNHEAD_INLINE constexpr bool CanMove() const {
    if ((Ahead(to_move_, mover()) & empty()) != 0) [[likely]]
      return true;
    return (Around(mover() & crowned_) & empty()) != 0 || Jumpers(occupied() ^ mover()) != 0;
  }

 private:
  // All ones where a player's men may go that way, so that Facing needs no branch.
  static constexpr auto kForwardMasks = [] {
    std::array<std::array<Bitboard, kDirections.size()>, kPlayers> masks{};
    for (Player player = 0; player < kPlayers; ++player) {
      for (const Direction direction : kDirections) {
        if (IsForward(player, direction)) masks[player][direction] = ~Bitboard{0};
      }
    }
    return masks;
  }();

  std::array<Bitboard, kPlayers> pieces_{};
  Bitboard crowned_ = 0;
  Bitboard crowned_left_ = 0;
  Bitboard crowned_right_ = 0;
  Player to_move_;
};

// A Layout in which the player to move has a move, unless the game is over.
template <class Rules>
class Position : public Layout {
 public:
  constexpr Position() = default;

  // Puts out whoever cannot take the turn. The board must not be empty.
  explicit constexpr Position(const Layout& layout) : Layout(layout) { FindPlayerToMove(); }

  // As the player to move sees them.
  constexpr Bitboard partner() const { return Rules::kPartners ? pieces(Opposite(ToMove())) : 0; }
  constexpr Bitboard opponents() const { return occupied() ^ mover() ^ partner(); }

  constexpr bool IsOver() const { return opponents() == 0; }

  CROWNHEAD_INLINE constexpr Position After(Move move) const {
    Position next = *this;
    if (move.captured() != 0) next.Remove(move.captured());
    if (!move.is_round_trip()) next.Carry(move.from(), move.to());
    next.PassTurn();
    next.FindPlayerToMove();
    return next;
  }

 private:
  CROWNHEAD_INLINE constexpr void FindPlayerToMove() {
    assert(occupied() != 0);
    for (;; PassTurn()) {
      if (mover() == 0) continue;
      if (CanMove() || IsOver()) return;
      Remove(mover());
    }
  }
};

// To resign is to take one's own pieces off the board. No generator lists this move.
constexpr Move Resignation(const Layout& layout) { return {0, 0, layout.mover()}; }

}  // namespace crownhead::super_checkers
