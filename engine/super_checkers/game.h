// Super Checkers, alone and with partners, as Games.

#pragma once

#include <cstdint>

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
  static constexpr bool kSkipsPopcnt = true;

  static constexpr Position Start() {
    Layout layout;
    for (Player player = 0; player < kPlayers; ++player) layout.Put(player, kMan, kArms[player]);
    return Position(layout);
  }

  CROWNHEAD_INLINE static void GenerateMoves(const Position& position, MoveList<Move>& moves) {
    moves.clear();
    const Movers movers = MoversOf(position);
    if (movers.steppers != 0) {
#pragma GCC unroll 4
      for (const Direction direction : kDirections) {
        ForEachBit(Steps(position, movers.steppers, direction),
                   [&](Square to) { Add({to - Offset(direction), to}, moves); });
      }
    }
    Walk(position, movers.walkers, moves, [&moves](Square from, Bitboard ends) {
      ForEachBit(ends, [&](Square to) { Add({from, to}, moves); });
    });
  }

  CROWNHEAD_INLINE static int CountMoves(const Position& position, MoveList<Move>& scratch) {
    if ((position.mover() & position.kings_and_up()) == 0 && !position.IsOver()) {
      if (const int count = CountMovesOfMen(position); count > 0) return count;
    }
    scratch.clear();
    const Movers movers = MoversOf(position);
    int count = 0;
#pragma GCC unroll 4
    for (const Direction direction : kDirections)
      count += Count(Steps(position, movers.steppers, direction));
    Walk(position, movers.walkers, scratch,
         [&count](Square /*from*/, Bitboard ends) { count += Count(ends); });
    return count + static_cast<int>(scratch.size());
  }

  // For perft: the replies to all moves, if those are steps by men, and the next player has only
  // men too. A step changes little, so no position need be made. Otherwise 0.
  CROWNHEAD_INLINE static uint64_t CountRepliesQuickly(const Position& position,
                                                       MoveList<Move>& scratch) {
    const Bitboard next = position.pieces(LeftOf(position.ToMove()));
    if (((position.mover() | next) & position.kings_and_up()) != 0 || next == 0) return 0;
    switch (position.ToMove()) {
      case kRed:
        return CountRepliesToSteps<kRed>(position, scratch);
      case kWhite:
        return CountRepliesToSteps<kWhite>(position, scratch);
      case kBlue:
        return CountRepliesToSteps<kBlue>(position, scratch);
      default:
        return CountRepliesToSteps<kBlack>(position, scratch);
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

  // Whether a later player can capture a piece whose owner has no turn before theirs.
  CROWNHEAD_INLINE static bool IsCapturePending(const Position& position) {
    const Player mover = position.ToMove();
    const Bitboard last = position.pieces(RightOf(mover));
    const Bitboard after_next = position.pieces(Opposite(mover)) | (Rules::kPartners ? 0 : last);
    return position.Jumpers(LeftOf(mover), after_next) != 0 ||
           position.Jumpers(Opposite(mover), last) != 0;
  }

  // Gives up the turn. No generator lists this move.
  static constexpr Move Pass() { return {}; }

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

  static constexpr Direction LeftWay(Player seat) { return static_cast<Direction>(RightOf(seat)); }
  static constexpr Direction RightWay(Player seat) { return static_cast<Direction>(seat); }

  // Below, the seat is a template argument, which makes every shift a constant one.

  template <Player kSeat>
  CROWNHEAD_INLINE static uint64_t CountRepliesToSteps(const Position& position,
                                                       MoveList<Move>& scratch) {
    const Bitboard men = position.pieces(kSeat);
    const Bitboard occupied = position.occupied();
    const Bitboard empty = kBoard ^ occupied;
    if ((men & (JumpSquares(occupied ^ men, empty, LeftWay(kSeat)) |
                JumpSquares(occupied ^ men, empty, RightWay(kSeat)))) != 0)
      return 0;
    uint64_t replies = 0;
#pragma GCC unroll 2
    for (const Direction way : {LeftWay(kSeat), RightWay(kSeat)}) {
      for (Bitboard rest = Shift(men, way) & empty; rest != 0; rest &= rest - 1) {
        const Bitboard to = rest & -rest;
        const int count =
            CountMovesOfMen<LeftOf(kSeat)>(position, occupied ^ to ^ Shift(to, Reverse(way)));
        replies += count > 0 ? count : CountRepliesTo(position, LowestSquare(to), way, scratch);
      }
    }
    return replies;
  }

  CROWNHEAD_INLINE static int CountMovesOfMen(const Position& position) {
    switch (position.ToMove()) {
      case kRed:
        return CountMovesOfMen<kRed>(position, position.occupied());
      case kWhite:
        return CountMovesOfMen<kWhite>(position, position.occupied());
      case kBlue:
        return CountMovesOfMen<kBlue>(position, position.occupied());
      default:
        return CountMovesOfMen<kBlack>(position, position.occupied());
    }
  }

  // Counts the moves of a seat that has only men, unless one can hop, or a run of captures forks.
  // Then 0. Its side's pieces are the position's, and its opponents' are the rest of `occupied`.
  template <Player kSeat>
  CROWNHEAD_INLINE static int CountMovesOfMen(const Position& position, Bitboard occupied) {
    constexpr Direction kLeft = LeftWay(kSeat);
    constexpr Direction kRight = RightWay(kSeat);
    const Bitboard men = position.pieces(kSeat);
    const Bitboard others = occupied ^ men;
    const Bitboard empty = kBoard ^ occupied;
    const Bitboard jumped_left = Shift(men, kLeft) & others & Shift(empty, Reverse(kLeft));
    const Bitboard jumped_right = Shift(men, kRight) & others & Shift(empty, Reverse(kRight));
    if ((jumped_left | jumped_right) == 0)
      return Count(Shift(men, kLeft) & empty) + Count(Shift(men, kRight) & empty);
    const Bitboard partner = Rules::kPartners ? position.pieces(Opposite(kSeat)) : 0;
    const Bitboard left = JumpSquares(others, empty, kLeft);
    const Bitboard right = JumpSquares(others, empty, kRight);
    for (Bitboard over_left = jumped_left, over_right = jumped_right;
         (over_left | over_right) != 0;) {
      const Bitboard landings = Shift(over_left, kLeft) | Shift(over_right, kRight);
      if ((((over_left | over_right) & partner) | (landings & left & right)) != 0) return 0;
      over_left = Shift(landings & left, kLeft);
      over_right = Shift(landings & right, kRight);
    }
    return Count(jumped_left) + Count(jumped_right);
  }

  [[gnu::noinline]] static int CountRepliesTo(const Position& position, Square to, Direction way,
                                              MoveList<Move>& scratch) {
    return CountMoves(position.After({to - Offset(way), to}), scratch);
  }

  CROWNHEAD_INLINE static Bitboard Steps(const Position& position, Bitboard pieces,
                                         Direction direction) {
    return Shift(pieces & position.Facing(position.ToMove(), direction), direction) &
           position.empty();
  }

  // Most captures are one jump by a man who has no other.
  CROWNHEAD_INLINE static bool AddSoleJump(const Position& position, Square from,
                                           Bitboard take_offs, MoveList<Move>& moves) {
    const Bitboard beside =
        Ahead(position.ToMove(), SquareBit(from)) & (position.occupied() ^ position.mover());
    if ((beside & (beside - 1)) != 0 || (beside & position.partner()) != 0) return false;
    const Square to = 2 * LowestSquare(beside) - from;
    if ((SquareBit(to) & take_offs) != 0) return false;
    Add({from, to, beside}, moves);
    return true;
  }

  // Lists each walker's captures, and then calls quiet(from, ends) with where its other turns end.
  // Most never come to a square with something to jump, and their steps just spread.
  template <class Visitor>
  CROWNHEAD_INLINE static void Walk(const Position& position, Bitboard walkers,
                                    MoveList<Move>& moves, const Visitor& quiet) {
    if (walkers == 0) return;
    const Bitboard empty = position.empty();
    const Bitboard take_offs = JumpSquares(position.occupied() ^ position.mover(), empty);
    for (; walkers != 0; walkers &= walkers - 1) {
      const Square from = LowestSquare(walkers);
      const Bitboard start = SquareBit(from);
      const Rank rank = position.RankOn(from);
      if (rank == kMan && AddSoleJump(position, from, take_offs, moves)) continue;
      const Bitboard first = Around(start) & empty;
      const Bitboard going_on = first & ~kCrowningSquares[position.ToMove()][rank];
      const Bitboard second = Around(going_on) & empty;
      const Bitboard last = rank == kSuper ? second : 0;
      quiet(from, ((start | going_on | last) & take_offs) == 0
                      ? first | second | (Around(last) & empty)
                      : TurnWalk<Rules>::AddCaptures(position, from, moves));
    }
  }
};

using Solo = SuperCheckers<SoloRules>;
using Partners = SuperCheckers<PartnerRules>;

static_assert(MultiPlayerGame<Solo> && MultiPlayerGame<Partners>);

}  // namespace crownhead::super_checkers
