// Finds which pieces can capture, and every route that they can take.

#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

#include "engine/base/cpu.h"
#include "engine/checkers/board.h"
#include "engine/checkers/position.h"
#include "engine/checkers/rules.h"

namespace crownhead::checkers {

// The squares, occupied or not, from which the player to move could make a short jump this way.
CROWNHEAD_INLINE Bitboard JumpSquares(const Position& position, Direction direction) {
  const Direction back = Reverse(direction);
  return Shift(Shift(position.empty(), back) & position.other(), back);
}

// The squares, occupied or not, from which a king of the player to move could capture.
template <class Rules>
CROWNHEAD_INLINE Bitboard KingCaptureSquares(const Position& position) {
  Bitboard attack_squares = 0;
  for (const Direction direction : kDirections) {
    if constexpr (Rules::kFlyingKings) {
      const Direction back = Reverse(direction);
      const Bitboard exposed = Shift(position.empty(), back) & position.other();
      attack_squares |= Shift(Slide(exposed, back, position.empty()), back);
    } else {
      attack_squares |= JumpSquares(position, direction);
    }
  }
  return attack_squares;
}

// The kings of the player to move that can capture.
template <class Rules>
CROWNHEAD_INLINE Bitboard CapturingKings(const Position& position) {
  const Bitboard kings = position.mover() & position.kings();
  return kings == 0 ? 0 : kings & KingCaptureSquares<Rules>(position);
}

// The pieces of the player to move that can capture.
template <class Rules>
CROWNHEAD_INLINE Bitboard Capturers(const Position& position) {
  const auto [left, right] = Forward(position.ToMove());
  Bitboard jump_squares = JumpSquares(position, left) | JumpSquares(position, right);
  if constexpr (kMenCaptureBackward<Rules>)
    jump_squares |= JumpSquares(position, Reverse(left)) | JumpSquares(position, Reverse(right));
  return (position.mover() & jump_squares) | CapturingKings<Rules>(position);
}

// The trail for callers that want only the move. One that wants the route remembers each square.
struct NoTrail {
  constexpr NoTrail Then(Bitboard /*square*/) const { return {}; }
};

// Follows one piece's captures to their ends, or to one of kStops, and calls `sink(move, trail)`
// for each route.
template <size_t kDirectionCount, bool kFlies, class Sink, Bitboard kStops = 0>
class CaptureWalk {
 public:
  CaptureWalk(const Position& position, Bitboard from,
              const std::array<Direction, kDirectionCount>& directions, const Sink& sink)
      : empty_(position.empty() | from),
        from_and_opponents_(from | position.other()),
        directions_(directions),
        sink_(sink) {}

  // Returns whether the piece can capture from `at`, where `victims` are still to be had.
  template <class Trail>
  bool Extend(Bitboard at, Bitboard victims, const Trail& trail) const {
    if ((at & kStops) != 0) return false;
    bool can_capture = false;
    for (const Direction direction : directions_) {
      const Bitboard reach = kFlies ? Slide(at, direction, empty_) : at;
      const Bitboard victim = Shift(reach, direction) & victims;
      const Bitboard behind = Shift(victim, direction) & empty_;
      if (behind == 0) continue;
      can_capture = true;
      Land(kFlies ? Slide(behind, direction, empty_) : behind, victims ^ victim, trail);
    }
    return can_capture;
  }

 private:
  // The move ends on one of `landings` only if it can go on from none of them.
  template <class Trail>
  CROWNHEAD_INLINE void Land(Bitboard landings, Bitboard victims, const Trail& trail) const {
    bool goes_on = false;
    for (Bitboard rest = landings; rest != 0; rest = kFlies ? rest & (rest - 1) : 0) {
      goes_on |= Extend(Lowest(rest), victims, trail.Then(Lowest(rest)));
    }
    if (goes_on) return;
    for (Bitboard rest = landings; rest != 0; rest = kFlies ? rest & (rest - 1) : 0) {
      sink_(Move{from_and_opponents_ ^ victims ^ Lowest(rest)}, trail.Then(Lowest(rest)));
    }
  }

  // The starting square is free again, while captured pieces still block.
  Bitboard empty_;
  Bitboard from_and_opponents_;
  std::array<Direction, kDirectionCount> directions_;
  const Sink& sink_;
};

template <class Rules, Bitboard kStops = 0, class Trail, class Sink>
CROWNHEAD_INLINE void WalkMan(const Position& position, Bitboard from, const Trail& trail,
                              const Sink& sink) {
  if constexpr (kMenCaptureBackward<Rules>) {
    CaptureWalk<4, false, Sink, kStops>(position, from, kDirections, sink)
        .Extend(from, position.other(), trail);
  } else {
    CaptureWalk<2, false, Sink, kStops>(position, from, Forward(position.ToMove()), sink)
        .Extend(from, position.other(), trail);
  }
}

// A man's walk as far as kFarRow, and a king's from there.
template <class Rules, Bitboard kFarRow, class Trail, class Sink>
void WalkManThenKing(const Position& position, Bitboard from, const Trail& trail,
                     const Sink& sink) {
  const Bitboard crowning = kFarRow & position.empty();
  const auto crowned = [&](Move move, const Trail& whole) {
    sink((move.changed & crowning) != 0 ? move : move.CrowningOnTheWay(from), whole);
  };
  const CaptureWalk<4, Rules::kFlyingKings, decltype(crowned)> king(position, from, kDirections,
                                                                    crowned);
  WalkMan<Rules, kFarRow>(position, from, trail, [&](Move move, const Trail& so_far) {
    const Bitboard at = move.changed & crowning;
    if (at == 0 || !king.Extend(at, position.other() & ~move.changed, so_far)) sink(move, so_far);
  });
}

// Calls `sink(move, trail)` for each capture route of the piece on `from`. Routes may repeat a
// move.
template <class Rules, class Trail, class Sink>
CROWNHEAD_INLINE void ForEachCaptureRoute(const Position& position, Bitboard from,
                                          const Trail& trail, const Sink& sink) {
  assert(Count(from) == 1 && (from & position.mover()) != 0);
  if ((from & position.kings()) != 0) {
    CaptureWalk<4, Rules::kFlyingKings, Sink>(position, from, kDirections, sink)
        .Extend(from, position.other(), trail.Then(from));
  } else if constexpr (!kCrownsInCapture<Rules>) {
    WalkMan<Rules>(position, from, trail.Then(from), sink);
  } else if (position.ToMove() == kBlack) {
    WalkManThenKing<Rules, kCrowningRows[kBlack]>(position, from, trail.Then(from), sink);
  } else {
    WalkManThenKing<Rules, kCrowningRows[kWhite]>(position, from, trail.Then(from), sink);
  }
}

// The same for those routes of `capturers` that the player may choose.
template <class Rules, class Trail, class Sink>
CROWNHEAD_INLINE void ForEachLegalCapture(const Position& position, Bitboard capturers,
                                          const Trail& trail, const Sink& sink) {
  const auto walk = [&](const auto& start, const auto& visit) {
    for (Bitboard rest = capturers; rest != 0; rest &= rest - 1)
      ForEachCaptureRoute<Rules>(position, Lowest(rest), start, visit);
  };
  if constexpr (kMustCaptureMost<Rules>) {
    const auto taken = [&position](Move move) { return Count(move.changed & position.other()); };
    int most = 0;
    walk(NoTrail(), [&](Move move, NoTrail) { most = std::max(most, taken(move)); });
    walk(trail, [&](Move move, const Trail& whole) {
      if (taken(move) == most) sink(move, whole);
    });
  } else {
    walk(trail, sink);
  }
}

}  // namespace crownhead::checkers
