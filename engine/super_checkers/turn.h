// A turn made leg by leg, as a person makes it. Only notation needs routes: a Move is just what it
// does.

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "engine/super_checkers/board.h"
#include "engine/super_checkers/move.h"
#include "engine/super_checkers/piece.h"
#include "engine/super_checkers/position.h"

namespace crownhead::super_checkers {

// What is wrong with a leg.
enum class Fault : uint8_t {
  kNone,
  kAlreadyCrowned,
  kNotALeg,  // Neither one nor two squares along a diagonal.
  kBackward,
  kOccupied,
  kNothingToJump,
  kOwnPiece,
  kHoppedTwice,
  kNoActionLeft,
  kMustCapture,
};

// The Layout must outlive the Turn.
class Turn {
 public:
  // The player to move has picked up their piece on `from`.
  Turn(const Layout& layout, bool partners, Square from);

  Fault Check(Square to) const;
  // The leg must have no fault.
  Turn Then(Square to) const;
  // Where the next leg may go.
  std::vector<Square> Targets() const;

  // Whether the next leg has to be a capture.
  bool must_capture() const { return must_capture_; }
  int actions_left() const { return actions_left_; }
  bool MayStop() const { return !must_capture_ && move() != Move(); }

  Move move() const { return {route_.front(), route_.back(), captured_}; }
  Rank rank() const { return rank_; }
  std::span<const Square> route() const { return route_; }
  std::string Text() const;

  // Two turns by one piece with equal states can go on in just the same ways.
  using State = std::tuple<Square, Bitboard, Bitboard, int, bool>;
  State state() const { return {route_.back(), captured_, hopped_, actions_left_, in_run_}; }

 private:
  Bitboard Empty() const;
  bool CanCapture(Square at, Rank rank, Bitboard empty) const;
  bool IsCrowned() const;

  const Layout* layout_;
  Bitboard opponents_;
  Rank rank_;
  std::vector<Square> route_;
  Bitboard captured_ = 0;
  Bitboard hopped_ = 0;
  int actions_left_;
  bool in_run_ = false;
  bool must_capture_ = false;
};

// A shortest route for each move that starts on the first of `waypoints`, passes the others in
// order, ends on the last, and captures nothing outside `victims`. Shortest first.
std::vector<Turn> FindTurns(const Layout& layout, bool partners, std::span<const Square> waypoints,
                            Bitboard victims = kBoard);

}  // namespace crownhead::super_checkers
