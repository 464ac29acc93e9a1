// Numbers the sets of squares of one size, without gaps.

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/checkers/board.h"
#include "search/tablebase/material.h"

namespace crownhead::tablebase {

using checkers::Bitboard;

namespace combinations_internal {

inline constexpr auto kBinomials = [] {
  std::array<std::array<uint32_t, checkers::kSquares + 1>, kMostPieces + 1> table{};
  table[0].fill(1);
  for (int k = 1; k <= kMostPieces; ++k) {
    for (int n = 1; n <= checkers::kSquares; ++n)
      table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
  }
  return table;
}();

}  // namespace combinations_internal

CROWNHEAD_INLINE constexpr uint32_t Choose(int n, int k) {
  return combinations_internal::kBinomials[k][n];
}

// The place of `set` among the sets of its size within `allowed`, in increasing order.
CROWNHEAD_INLINE constexpr uint32_t Rank(Bitboard set, Bitboard allowed) {
  uint32_t rank = 0;
  for (int k = 1; set != 0; set &= set - 1, ++k) {
    rank += Choose(checkers::Count(allowed & (checkers::Lowest(set) - 1)), k);
  }
  return rank;
}

CROWNHEAD_INLINE constexpr Bitboard Unrank(uint32_t rank, int size, Bitboard allowed) {
  Bitboard set = 0;
  for (int below = checkers::Count(allowed) - 1; size > 0; --below) {
    const Bitboard highest = std::bit_floor(allowed);
    allowed ^= highest;
    if (rank < Choose(below, size)) continue;
    rank -= Choose(below, size--);
    set |= highest;
  }
  return set;
}

// The set of rank 0.
CROWNHEAD_INLINE constexpr Bitboard FirstSet(int size, Bitboard allowed) {
  Bitboard rest = allowed;
  for (; size > 0; --size) rest &= rest - 1;
  return allowed ^ rest;
}

// The set of the next rank, which must exist.
CROWNHEAD_INLINE constexpr Bitboard NextSet(Bitboard set, Bitboard allowed) {
  const Bitboard carried = ((set | ~allowed) + checkers::Lowest(set)) & allowed;
  return carried | FirstSet(checkers::Count(set & ~carried) - 1, allowed);
}

}  // namespace crownhead::tablebase
