// Super Checkers, alone and with partners, as Games.

#pragma once

#include "engine/base/cpu.h"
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
    switch (position.ToMove()) {
      case kRed:
        return CountMovesOf<kRed>(position, scratch);
      case kWhite:
        return CountMovesOf<kWhite>(position, scratch);
      case kBlue:
        return CountMovesOf<kBlue>(position, scratch);
      default:
        return CountMovesOf<kBlack>(position, scratch);
    }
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

  // Men who can only step, or capture once, are counted without listing their moves. The seat is a
  // template argument, which makes every shift a constant one.
  template <Player kSeat>
  CROWNHEAD_INLINE static int CountMovesOf(const Position& position, MoveList<Move>& scratch) {
    constexpr auto kLeft = static_cast<Direction>(RightOf(kSeat));
    constexpr auto kRight = static_cast<Direction>(kSeat);
    const Bitboard men = position.pieces(kSeat);
    const Bitboard partner = Rules::kPartners ? position.pieces(Opposite(kSeat)) : 0;
    const Bitboard others = position.occupied() ^ men;
    if ((men & position.kings_and_up()) != 0 || others == partner)
      return CountByListing(position, scratch);

    const Bitboard empty = position.empty();
    const Bitboard left = JumpSquares(others, empty, kLeft);
    const Bitboard right = JumpSquares(others, empty, kRight);
    if ((men & (left | right)) == 0)
      return Count(Shift(men, kLeft) & empty) + Count(Shift(men, kRight) & empty);
    const Bitboard jumped_left = Shift(men & left, kLeft);
    const Bitboard jumped_right = Shift(men & right, kRight);
    const Bitboard landings = Shift(jumped_left, kLeft) | Shift(jumped_right, kRight);
    if (((landings & (left | right)) | ((jumped_left | jumped_right) & partner)) != 0)
      return CountByListing(position, scratch);
    return Count(jumped_left) + Count(jumped_right);
  }

  [[gnu::noinline]] static int CountByListing(const Position& position, MoveList<Move>& scratch) {
    GenerateMoves(position, scratch);
    return static_cast<int>(scratch.size());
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
