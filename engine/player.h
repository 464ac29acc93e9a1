#pragma once

#include <bit>
#include <cstdint>

namespace crownhead {

// A seat at the board, numbered in order of play from 0.
using Player = int;

class PlayerSet {
 public:
  constexpr PlayerSet() = default;
  static constexpr PlayerSet Only(Player player) { return PlayerSet().With(player); }
  static constexpr PlayerSet All(int players) { return PlayerSet((1U << players) - 1); }

  constexpr PlayerSet With(Player player) const { return PlayerSet(bits_ | 1U << player); }
  constexpr bool contains(Player player) const { return (bits_ >> player & 1) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr uint32_t bits() const { return bits_; }

  friend constexpr PlayerSet operator&(PlayerSet a, PlayerSet b) {
    return PlayerSet(a.bits_ & b.bits_);
  }
  friend constexpr PlayerSet operator-(PlayerSet a, PlayerSet b) {
    return PlayerSet(a.bits_ & ~b.bits_);
  }

  friend constexpr bool operator==(PlayerSet, PlayerSet) = default;

 private:
  explicit constexpr PlayerSet(uint32_t bits) : bits_(bits) {}

  uint32_t bits_ = 0;
};

// The other player of a two-player game.
constexpr Player Opponent(Player player) { return player ^ 1; }

// Those who win or lose together. Sides sit in turn round the board, so with two sides and four
// players, partners sit opposite.
constexpr PlayerSet SideMembers(Player member, int players, int sides) {
  PlayerSet side;
  for (Player player = member % sides; player < players; player += sides) side = side.With(player);
  return side;
}

// How many sides have a member in `players`.
constexpr int CountSides(PlayerSet players, int sides) {
  uint32_t present = 0;
  for (uint32_t rest = players.bits(); rest != 0; rest >>= sides) present |= rest;
  return std::popcount(present & ((1U << sides) - 1));
}

}  // namespace crownhead
