// Super Checkers, alone and with partners, as Games.

#ifndef ENGINE_SUPER_CHECKERS_GAME_H_
#define ENGINE_SUPER_CHECKERS_GAME_H_

#include "engine/cpu.h"
#include "engine/game.h"
#include "engine/move_list.h"
#include "engine/player.h"
#include "engine/super_checkers/board.h"
#include "engine/super_checkers/move.h"
#include "engine/super_checkers/piece.h"
#include "engine/super_checkers/position.h"
#include "engine/super_checkers/rules.h"
#include "engine/super_checkers/turn_walk.h"

namespace crownhead::super_checkers {

template <class Rules>
class SuperCheckers {
 public:
  using Position = super_checkers::Position<Rules>;
  using Move = super_checkers::Move;

  static constexpr int kPlayers = super_checkers::kPlayers;
  static constexpr int kSides = Rules::kPartners ? 2 : 4;
  static constexpr int kQuietPlyLimit = 200;
  static constexpr int kMoveKeys = kBits * kBits;

  static constexpr Position Start() {
    Layout layout;
    for (Player player = 0; player < kPlayers; ++player) layout.Put(player, kMan, kArms[player]);
    return Position(layout);
  }

  CROWNHEAD_INLINE static void GenerateMoves(const Position& position, MoveList<Move>& moves) {
    moves.clear();
    const Movers movers = MoversOf(position);
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
      for (Bitboard rest = Steps(position, movers.steppers, direction); rest != 0;
           rest &= rest - 1) {
        const Square to = LowestSquare(rest);
        moves.emplace_back(to - Offset(direction), to);
      }
    }
    if (movers.walkers != 0) AddWalks(position, movers.walkers, moves);
  }

  CROWNHEAD_INLINE static int CountMoves(const Position& position, MoveList<Move>& scratch) {
    const Movers movers = MoversOf(position);
    int count = 0;
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
      count += Count(Steps(position, movers.steppers, direction));
    }
    if (movers.walkers == 0) return count;
    scratch.clear();
    AddWalks(position, movers.walkers, scratch);
    return count + static_cast<int>(scratch.size());
  }

  CROWNHEAD_INLINE static bool HasMove(const Position& position) { return !position.IsOver(); }

  // Both partners win, even if one is out.
  static PlayerSet Winners(const Position& position) {
    return TeamOf<SuperCheckers>(position.ToMove());
  }

  CROWNHEAD_INLINE static PlayerSet PlayersIn(const Position& position) {
    PlayerSet players;
    for (Player player = 0; player < kPlayers; ++player) {
      if (position.pieces(player) != 0) players = players.With(player);
    }
    return players;
  }

  // A capture, a crowning, a move by a man, or a player put out.
  CROWNHEAD_INLINE static bool IsProgress(const Position& position, Move move) {
    if (move.captured() != 0) return true;
    const Rank rank = position.RankOn(move.from());
    return rank == kMan || RankAfter(position.ToMove(), rank, move.to()) != rank ||
           Count(position.After(move).occupied()) != Count(position.occupied());
  }

  CROWNHEAD_INLINE static bool MustCapture(const Position& position) {
    return position.Jumpers(position.opponents()) != 0;
  }

  CROWNHEAD_INLINE static int CaptureSize(const Position& position, Move move) {
    const Bitboard captured = move.captured();
    if (captured == 0) return 0;
    return 2 * Count(captured) + Count(captured & position.kings_and_up()) +
           3 * Count(captured & position.queens_and_up()) + 4 * Count(captured & position.supers());
  }

  CROWNHEAD_INLINE static int MoveKey(const Position& /*position*/, Move move) {
    return move.from() * kBits + move.to();
  }

 private:
  // Most pieces can only take one step, and are dealt with all at once. The rest need a TurnWalk.
  struct Movers {
    Bitboard steppers = 0;
    Bitboard walkers = 0;
  };

  CROWNHEAD_INLINE static Movers MoversOf(const Position& position) {
    if (position.IsOver()) return {};
    if (const Bitboard capturers = position.Jumpers(position.opponents())) {
      return {.walkers = capturers};
    }
    const Bitboard walkers =
        (position.mover() & position.queens_and_up()) | position.Jumpers(position.partner());
    return {position.mover() ^ walkers, walkers};
  }

  CROWNHEAD_INLINE static Bitboard Steps(const Position& position, Bitboard pieces,
                                         Direction direction) {
    return Shift(pieces & position.Facing(position.ToMove(), direction), direction) &
           position.empty();
  }

  [[gnu::noinline]] static void AddWalks(const Position& position, Bitboard walkers,
                                         MoveList<Move>& moves) {
    for (; walkers != 0; walkers &= walkers - 1) {
      TurnWalk<Rules>::AddTurns(position, LowestSquare(walkers), moves);
    }
  }
};

using Solo = SuperCheckers<SoloRules>;
using Partners = SuperCheckers<PartnerRules>;

static_assert(MultiPlayerGame<Solo> && MultiPlayerGame<Partners>);

}  // namespace crownhead::super_checkers

#endif  // ENGINE_SUPER_CHECKERS_GAME_H_
