// The endings of Super Checkers that have tables: those of two sides with up to 3 pieces in all, or
// with 4 Super Checkers.

#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/super_checkers/position.h"
#include "eval/super_checkers/inputs.h"

namespace crownhead::super_tables {

using super_checkers::Content;
using super_checkers::Layout;
using super_checkers::Square;

inline constexpr int kMostPieces = 4;

// All the positions with one set of pieces. Of the sets that a symmetry of the board makes alike,
// only the least is a slice.
struct Slice {
  // In order, and then kVacant.
  std::array<Content, kMostPieces> pieces;

  int size() const {
    return static_cast<int>(std::ranges::find(pieces, super_checkers::kVacant) - pieces.begin());
  }
  // A slice's inputs all come at earlier stages.
  int stage() const;
  // Those of up to 3 Super Checkers are, which most games come down to.
  bool is_built_in() const;

  friend auto operator<=>(const Slice&, const Slice&) = default;
};

// "rMS-wK": a man and a Super Checker of Red's against a King of White's. Queens are L and R.
std::string Name(Slice slice);

// By stage.
std::vector<Slice> SlicesUpTo(int pieces, bool partners);

// A position of a slice: where each of its pieces stands, as the number of a playing square.
struct Placement {
  std::array<uint8_t, kMostPieces> squares{};
  Player to_move = 0;
};

struct Located {
  Slice slice;
  Placement placement;
};

// Nothing, if no table could have it.
std::optional<Located> Locate(const Layout& layout, bool partners);

// The board's squares, by their numbers.
inline constexpr auto kNumberedSquares = [] {
  std::array<uint8_t, super_checkers::kPlayingSquares> squares{};
  int number = 0;
  super_checkers::ForEachBit(super_checkers::kBoard,
                             [&](Square square) { squares[number++] = square; });
  return squares;
}();

CROWNHEAD_INLINE constexpr uint8_t NumberOf(Square square) {
  return super_checkers::kSeenSquares[super_checkers::kRed][square];
}

// Numbers the positions of a slice. Pieces that are alike count as one set. Some numbers are gaps,
// with two pieces on one square.
class SliceIndex {
 public:
  explicit SliceIndex(Slice slice);

  uint64_t entries() const { return placements_ * players_.size(); }
  // Those who have a piece, in the order of their turns.
  const std::vector<Player>& players() const { return players_; }

  CROWNHEAD_INLINE uint64_t EntryOf(const Placement& placement) const {
    uint64_t entry = first_entries_[placement.to_move];
    for (const auto [first, count, stride] : runs_) {
      int a = placement.squares[first];
      if (count == 1) {
        entry += a * stride;
        continue;
      }
      int b = placement.squares[first + 1];
      int c = count == 3 ? placement.squares[first + 2] : 0;
      if (a > b) std::swap(a, b);
      if (count == 3 && b > c) std::swap(b, c);
      if (a > b) std::swap(a, b);
      entry += (a + Pairs(b) + Triples(c)) * stride;
    }
    return entry;
  }

  Placement At(uint64_t entry) const;
  // Nothing for a gap, or if a piece stands where it would have been crowned.
  std::optional<Layout> LayoutOf(const Placement& placement) const;

 private:
  struct Run {
    int first;
    int count;
    uint64_t stride;
  };

  static constexpr int Pairs(int n) { return n * (n - 1) / 2; }
  static constexpr int Triples(int n) { return n * (n - 1) * (n - 2) / 6; }
  static constexpr int Sets(int n, int size) {
    return size == 1 ? n : size == 2 ? Pairs(n) : Triples(n);
  }

  Slice slice_;
  std::vector<Run> runs_;
  uint64_t placements_ = 1;
  std::vector<Player> players_;
  std::array<uint64_t, super_checkers::kPlayers> first_entries_{};
};

}  // namespace crownhead::super_tables
