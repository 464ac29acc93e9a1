// Finds which pieces can capture, and every route that they can take.

#ifndef ENGINE_CHECKERS_CAPTURES_H_
#define ENGINE_CHECKERS_CAPTURES_H_

#include <array>
#include <cstddef>

#include "engine/base/cpu.h"
#include "engine/checkers/board.h"
#include "engine/checkers/position.h"

namespace crownhead::checkers {

// The squares, occupied or not, from which the player to move could make a short jump this way.
CROWNHEAD_INLINE Bitboard JumpSquares(const Position& position, Direction direction) {
  const Direction back = Reverse(direction);
  return Shift(Shift(position.empty(), back) & position.other(), back);
}

// The kings of the player to move that can capture.
template <class Rules>
CROWNHEAD_INLINE Bitboard CapturingKings(const Position& position) {
  const Bitboard kings = position.mover() & position.kings();
  if (kings == 0) return 0;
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
  return kings & attack_squares;
}

// The pieces of the player to move that can capture.
template <class Rules>
CROWNHEAD_INLINE Bitboard Capturers(const Position& position) {
  const auto [left, right] = Forward(position.ToMove());
  return (position.mover() & (JumpSquares(position, left) | JumpSquares(position, right))) |
         CapturingKings<Rules>(position);
}

// The trail for callers that want only the move. One that wants the route remembers each square.
struct NoTrail {
  constexpr NoTrail Then(Bitboard /*square*/) const { return {}; }
};

// Follows one piece's captures to their ends, and calls `sink(move, trail)` for each route.
template <size_t kDirectionCount, bool kFlies, class Sink>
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

// Calls `sink(move, trail)` for each capture route of the piece on `from`. A king's routes may
// repeat a move.
template <class Rules, class Trail, class Sink>
CROWNHEAD_INLINE void ForEachCaptureRoute(const Position& position, Bitboard from,
                                          const Trail& trail, const Sink& sink) {
  if ((from & position.kings()) != 0) {
    CaptureWalk<4, Rules::kFlyingKings, Sink>(position, from, kDirections, sink)
        .Extend(from, position.other(), trail.Then(from));
  } else {
    CaptureWalk<2, false, Sink>(position, from, Forward(position.ToMove()), sink)
        .Extend(from, position.other(), trail.Then(from));
  }
}

}  // namespace crownhead::checkers

#endif  // ENGINE_CHECKERS_CAPTURES_H_
