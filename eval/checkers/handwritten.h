// A small evaluation for the checkers games, made of the things that a club player looks at.

#pragma once

#include <array>

#include "engine/base/cpu.h"
#include "engine/checkers/board.h"
#include "engine/checkers/position.h"
#include "eval/evaluator.h"

namespace crownhead::checkers {

template <class Rules>
class HandwrittenEvaluator {
 public:
  CROWNHEAD_INLINE Score Evaluate(const Position& position) const {
    const Army black = ArmyOf(position, kBlack);
    const Army white = ArmyOf(position, kWhite);
    const int pieces = black.size + white.size;
    const Score lead = black.material - white.material;
    Score score = lead + lead * kTradeBonus[pieces] / 256 +
                  Placement<kBlack>(black, white, position.empty(), pieces) -
                  Placement<kWhite>(white, black, position.empty(), pieces);
    if (Rules::kFlyingKings &&
        (score > 0 ? CannotCatch(black, white) : CannotCatch(white, black))) {
      score /= kDrawishDivisor;
    }
    return position.ToMove() == kBlack ? score : -score;
  }

 private:
  struct Army {
    Bitboard men;
    Bitboard kings;
    int size;
    Score material;
  };

  static constexpr Score kMan = 100;
  static constexpr Score kKing = Rules::kFlyingKings ? 250 : 130;
  static constexpr Score kGuard = 7;
  static constexpr Score kBridge = 8;
  static constexpr Score kCentralMan = 3;
  static constexpr Score kRunaway = Rules::kFlyingKings ? 60 : 18;
  static constexpr Score kSafeStep = 3;
  static constexpr Score kWellPlacedKing = 8;
  static constexpr Score kHuntedPiece = 4;
  static constexpr int kDrawishDivisor = 16;
  // With fewer pieces than this it pays to advance. With more it pays to keep moves in hand.
  static constexpr int kAdvanceBelowPieces = 16;
  static constexpr int kAdvanceDivisor = 6;

  // In 256ths, by the number of pieces left: a lead counts for more after each even trade.
  static constexpr std::array<int, 2 * kMaxPieces + 1> kTradeBonus = [] {
    std::array<int, 2 * kMaxPieces + 1> bonus{};
    for (int pieces = 0; pieces <= 2 * kMaxPieces; ++pieces)
      bonus[pieces] = 900 / (pieces + 2) - 34;
    return bonus;
  }();

  static constexpr Bitboard kCentre = SquareSet({10, 11, 14, 15, 18, 19, 22, 23});
  // The man in the single corner guards nothing that his neighbours do not.
  static constexpr std::array kGuards = {SquareSet({1, 2, 3}), SquareSet({30, 31, 32})};
  static constexpr std::array kBridges = {SquareSet({1, 3}), SquareSet({30, 32})};

  // The squares whose distance from a side's back row has bit 0, 1 or 2 set.
  static constexpr std::array<Bitboard, 3> RowBits(Player side) {
    std::array<Bitboard, 3> masks{};
    for (int number = 1; number <= kSquares; ++number) {
      const int row = side == kBlack ? RowOf(number) : kRows - 1 - RowOf(number);
      for (int bit = 0; bit < 3; ++bit) {
        if ((row >> bit & 1) != 0) masks[bit] |= SquareBit(number);
      }
    }
    return masks;
  }

  CROWNHEAD_INLINE static Army ArmyOf(const Position& position, Player side) {
    const Bitboard kings = position.pieces(side) & position.kings();
    const int size = Count(position.pieces(side));
    return {position.pieces(side) ^ kings, kings, size,
            kMan * size + (kKing - kMan) * Count(kings)};
  }

  // The squares one step ahead, for kSide's men.
  template <Player kSide>
  CROWNHEAD_INLINE static Bitboard Ahead(Bitboard squares) {
    return (Shift(squares, Forward(kSide)[0]) | Shift(squares, Forward(kSide)[1])) & kBoard;
  }

  CROWNHEAD_INLINE static Bitboard Around(Bitboard squares) {
    return Ahead<kBlack>(squares) | Ahead<kWhite>(squares);
  }

  template <Player kSide>
  CROWNHEAD_INLINE static Score Placement(const Army& us, const Army& them, Bitboard empty,
                                          int pieces) {
    constexpr auto kRowBits = RowBits(kSide);
    const int rows_advanced = Count(us.men & kRowBits[0]) + 2 * Count(us.men & kRowBits[1]) +
                              4 * Count(us.men & kRowBits[2]);
    Score score = rows_advanced * (kAdvanceBelowPieces - pieces) / kAdvanceDivisor +
                  kCentralMan * Count(us.men & kCentre);
    if (them.men != 0) {
      score += kGuard * Count(us.men & kGuards[kSide]) +
               kBridge * ((us.men & kBridges[kSide]) == kBridges[kSide]);
    }

    const Bitboard safe = empty & ~(Ahead<Opponent(kSide)>(them.men) | Around(them.kings));
    score += kSafeStep * Count((Ahead<kSide>(us.men) | Around(us.kings)) & safe);
    score += kRunaway * Count(us.men & RunawaySquares<kSide>(empty, safe));
    return us.kings == 0 ? score : score + KingPlacement(us, them);
  }

  // The squares within three steps of a crown by a road that no enemy watches.
  template <Player kSide>
  CROWNHEAD_INLINE static Bitboard RunawaySquares(Bitboard empty, Bitboard safe) {
    const Bitboard one_away = Ahead<Opponent(kSide)>(kCrowningRows[kSide] & empty);
    const Bitboard two_away = Ahead<Opponent(kSide)>(one_away & safe);
    return one_away | two_away | Ahead<Opponent(kSide)>(two_away & safe);
  }

  CROWNHEAD_INLINE static Score KingPlacement(const Army& us, const Army& them) {
    if (Rules::kFlyingKings) return (us.kings & kLongDiagonal) != 0 ? kWellPlacedKing : 0;
    Score score = kWellPlacedKing * Count(us.kings & kCentre);
    // The side that is ahead has to close in before it can force a trade.
    if (us.size > them.size) {
      const Bitboard near = Around(Around(them.kings | them.men) | them.kings | them.men);
      score +=
          kHuntedPiece * (Count(us.kings & near) + Count(us.kings & (near | Around(Around(near)))));
    }
    return score;
  }

  // Two pieces cannot corner a flying king, nor can three while it holds the long diagonal.
  CROWNHEAD_INLINE static bool CannotCatch(const Army& us, const Army& them) {
    return them.kings != 0 && us.size <= ((them.kings & kLongDiagonal) != 0 ? 3 : 2);
  }
};

}  // namespace crownhead::checkers
