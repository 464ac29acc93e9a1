// The 8x8 games, as Games.

#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/checkers/board.h"
#include "engine/checkers/captures.h"
#include "engine/checkers/move_generator.h"
#include "engine/checkers/position.h"
#include "engine/checkers/rules.h"
#include "engine/game.h"
#include "engine/player.h"

namespace crownhead::checkers {

template <class Rules, Routes kRoutes = Routes::kMerged>
struct Checkers : MoveGenerator<Rules, kRoutes> {
  using Position = checkers::Position;
  using Move = checkers::Move;
  // For perft alone: the same game with each capture route a move of its own.
  using WithSeparateRoutes = Checkers<Rules, Routes::kSeparate>;

  static constexpr int kPlayers = 2;
  static constexpr int kQuietPlyLimit = kQuietPlies<Rules>;
  static constexpr auto kEndingRules = kEndings<Rules>;
  static constexpr int kMoveKeys = kBits * kBits;
  static constexpr bool kSkipsPopcnt = kIsLean<Rules>;

  static constexpr Position Start() { return {kBlack, SquareRange(1, 12), SquareRange(21, 32), 0}; }

  static constexpr PlayerSet Winners(const Position& position) {
    return PlayerSet::Only(Opponent(position.ToMove()));
  }

  // A capture, or a move by a man.
  CROWNHEAD_INLINE static bool IsProgress(const Position& position, Move move) {
    return (move.changed & (position.other() | (position.mover() & ~position.kings()))) != 0;
  }

  CROWNHEAD_INLINE static uint32_t EndingsIn(const Position& position) {
    if ((position.mover() & position.kings()) == 0 || (position.other() & position.kings()) == 0)
      return 0;
    const Forces forces = Forces::In(position);
    uint32_t rules = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < kEndingRules.size(); ++i)
      rules |= static_cast<uint32_t>(kEndingRules[i].applies(forces)) << i;
    return rules;
  }

  // Of two positions that are a move apart.
  CROWNHEAD_INLINE static bool HaveSameMaterial(const Position& one, const Position& other) {
    return Count(one.empty()) == Count(other.empty()) && Count(one.kings()) == Count(other.kings());
  }

  CROWNHEAD_INLINE static bool MustCapture(const Position& position) {
    return Capturers<Rules>(position) != 0;
  }

  CROWNHEAD_INLINE static bool IsThreatened(const Position& position) {
    return MustCapture(position.Passed());
  }

  CROWNHEAD_INLINE static int CaptureSize(const Position& position, Move move) {
    const Bitboard captured = move.changed & position.other();
    return 2 * Count(captured) + Count(captured & position.kings());
  }

  CROWNHEAD_INLINE static int MoveKey(const Position& position, Move move) {
    assert((move.changed & position.other()) == 0);
    const Bitboard from = move.changed & position.mover();
    return std::countr_zero(from) * kBits + std::countr_zero(move.changed ^ from);
  }
};

using English = Checkers<EnglishRules>;
using Flying = Checkers<FlyingRules>;
using Pool = Checkers<PoolRules>;
using Russian = Checkers<RussianRules>;
using Brazilian = Checkers<BrazilianRules>;

static_assert(TwoPlayerGame<English> && TwoPlayerGame<Flying>);

}  // namespace crownhead::checkers
