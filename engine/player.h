#ifndef ENGINE_PLAYER_H_
#define ENGINE_PLAYER_H_

#include <cstdint>

namespace crownhead {

// A seat at the board, numbered in order of play from 0.
using Player = int;

class PlayerSet {
 public:
  constexpr PlayerSet() = default;
  static constexpr PlayerSet Only(Player player) { return PlayerSet().With(player); }

  constexpr PlayerSet With(Player player) const { return PlayerSet(bits_ | 1U << player); }
  constexpr bool contains(Player player) const { return (bits_ >> player & 1) != 0; }
  constexpr bool empty() const { return bits_ == 0; }

  friend constexpr bool operator==(PlayerSet, PlayerSet) = default;

 private:
  explicit constexpr PlayerSet(uint32_t bits) : bits_(bits) {}

  uint32_t bits_ = 0;
};

// The other player of a two-player game.
constexpr Player Opponent(Player player) { return player ^ 1; }

}  // namespace crownhead

#endif  // ENGINE_PLAYER_H_
