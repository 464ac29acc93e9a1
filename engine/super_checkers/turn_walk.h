// Lists every turn that one piece can take.

#pragma once

#include <cstddef>
#include <span>

#include "engine/base/cpu.h"
#include "engine/move_list.h"
#include "engine/super_checkers/board.h"
#include "engine/super_checkers/move.h"
#include "engine/super_checkers/piece.h"
#include "engine/super_checkers/position.h"

namespace crownhead::super_checkers {

// This push_back is inlined, where emplace_back is a call.
CROWNHEAD_INLINE void Add(const Move& move, MoveList<Move>& moves) { moves.push_back(move); }

// Steps spread over the board as a set of squares at a time. Jumps are followed one by one, since
// each changes the board.
template <class Rules>
class TurnWalk {
 public:
  // If any piece can capture, the one on `from` must be able to.
  static void AddTurns(const Position<Rules>& position, Square from, MoveList<Move>& moves) {
    ForEachBit(AddCaptures(position, from, moves), [&](Square to) { Add({from, to}, moves); });
  }

  // Lists only the turns that capture, and returns where the others end.
  static Bitboard AddCaptures(const Position<Rules>& position, Square from, MoveList<Move>& moves) {
    TurnWalk walk(position, from, moves);
    walk.Arrive(SquareBit(from), ActionsOf(walk.rank_), {});
    return walk.quiet_ends_ & ~SquareBit(from);
  }

 private:
  // What the piece has jumped so far.
  struct Jumped {
    Bitboard captured = 0;
    Bitboard hopped = 0;
  };

  TurnWalk(const Position<Rules>& position, Square from, MoveList<Move>& moves)
      : empty_(position.empty() | SquareBit(from)),
        opponents_(position.opponents()),
        partner_(position.partner()),
        owner_(position.ToMove()),
        rank_(position.RankOn(from)),
        crowning_(kCrowningSquares[owner_][rank_]),
        from_(from),
        moves_(moves),
        first_own_move_(moves.size()) {}

  // The piece is on any one of `squares`, is in no run of jumps, and has `actions` left.
  void Arrive(Bitboard squares, int actions, const Jumped& jumped) {
    if (actions == 0) return Stop(squares, jumped);
    Stop(squares & crowning_, jumped);
    squares &= ~crowning_;
    for (Bitboard rest = TakeOffs(squares, jumped); rest != 0; rest &= rest - 1) {
      const Bitboard at = rest & -rest;
      if (CapturesOrMayHop(at, actions - 1, jumped)) squares ^= at;
    }
    StopOrStep(squares, actions, jumped);
  }

  // The piece has just jumped to `at`. More jumps cost no action.
  void Land(Bitboard at, int actions, const Jumped& jumped) {
    if ((at & crowning_) != 0) return Stop(at, jumped);
    if (TakeOffs(at, jumped) == 0 || !CapturesOrMayHop(at, actions, jumped))
      StopOrStep(at, actions, jumped);
  }

  // Follows each capture from `at`, or else each hop. Returns whether there was a capture, which
  // leaves the piece no other choice.
  bool CapturesOrMayHop(Bitboard at, int actions, const Jumped& jumped) {
    const bool captures =
        ForEachJump(at, opponents_ ^ jumped.captured, jumped, [&](Bitboard over, Bitboard to) {
          Land(to, actions, {jumped.captured | over, jumped.hopped});
        });
    if (Rules::kPartners && !captures) {
      ForEachJump(at, partner_ ^ jumped.hopped, jumped, [&](Bitboard over, Bitboard to) {
        Land(to, actions, {jumped.captured, jumped.hopped | over});
      });
    }
    return captures;
  }

  CROWNHEAD_INLINE void StopOrStep(Bitboard squares, int actions, const Jumped& jumped) {
    if (squares == 0) return;
    Stop(squares, jumped);
    if (actions == 0) return;
    const Bitboard reached = rank_ != kMan ? Around(squares) : Ahead(owner_, squares);
    const Bitboard next = reached & (empty_ | jumped.captured);
    actions == 1 ? Stop(next, jumped) : Arrive(next, actions - 1, jumped);
  }

  CROWNHEAD_INLINE void Stop(Bitboard squares, const Jumped& jumped) {
    if (jumped.captured == 0) {
      quiet_ends_ |= squares;
      return;
    }
    if (squares == 0) return;
    // Only a round trip can be the same move as another piece's.
    const bool comes_back = (squares & SquareBit(from_)) != 0;
    for (const Move listed : std::span(moves_).subspan(comes_back ? 0 : first_own_move_)) {
      if (listed.captured() == jumped.captured &&
          (listed.is_round_trip() || listed.from() == from_))
        squares &= ~SquareBit(listed.is_round_trip() ? from_ : listed.to());
    }
    ForEachBit(squares, [&](Square to) { Add({from_, to, jumped.captured}, moves_); });
  }

  template <class Visitor>
  CROWNHEAD_INLINE bool ForEachJump(Bitboard at, Bitboard hurdles, const Jumped& jumped,
                                    const Visitor& visit) const {
    bool found = false;
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
      const Bitboard over = Shift(at, direction) & hurdles;
      const Bitboard to = Shift(over, direction) & (empty_ | jumped.captured);
      if (to == 0 || !MayGo(owner_, rank_, direction)) continue;
      found = true;
      visit(over, to);
    }
    return found;
  }

  // Those of `squares` that have something to jump.
  CROWNHEAD_INLINE Bitboard TakeOffs(Bitboard squares, const Jumped& jumped) const {
    const Bitboard hurdles = (opponents_ ^ jumped.captured) | (partner_ ^ jumped.hopped);
    if ((squares & Around(hurdles)) == 0) return 0;
    return squares & JumpSquares(hurdles, empty_ | jumped.captured);
  }

  const Bitboard empty_;
  const Bitboard opponents_;
  const Bitboard partner_;
  const Player owner_;
  const Rank rank_;
  const Bitboard crowning_;
  const Square from_;
  MoveList<Move>& moves_;
  const size_t first_own_move_;
  // Where the turns that capture nothing end. As a set, it lists none twice.
  Bitboard quiet_ends_ = 0;
};

}  // namespace crownhead::super_checkers
