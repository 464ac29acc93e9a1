#pragma once

#include <cstdint>
#include <random>

#include "engine/super_checkers/game.h"
#include "engine/super_checkers/square_text.h"

namespace crownhead::super_checkers {

// Up to `most` pieces each, of any rank, crowded into the squares of `area`. It may be over.
template <class G>
PositionOf<G> RandomPosition(std::mt19937_64& random, int most, Bitboard area = kBoard) {
  Layout layout(static_cast<Player>(random() % kPlayers));
  for (Player owner = 0; owner < kPlayers; ++owner) {
    for (uint64_t left = 1 + random() % most; left > 0;) {
      const Square square = SquaresInOrder()[random() % SquaresInOrder().size()];
      if ((SquareBit(square) & area & layout.empty()) == 0) continue;
      layout.Put(owner, RankAfter(owner, kRanks[random() % kRanks.size()], square),
                 SquareBit(square));
      --left;
    }
  }
  return PositionOf<G>(layout);
}

inline constexpr Bitboard kCentre = kBoard & ~(kArms[0] | kArms[1] | kArms[2] | kArms[3]);

}  // namespace crownhead::super_checkers
