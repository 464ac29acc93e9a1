#pragma once

#include <optional>

#include "engine/checkers/position.h"
#include "engine/move_list.h"
#include "search/score.h"

namespace crownhead::proof {

// What the strategy search asks about the positions of one 8x8 game. A step of that search costs
// microseconds, so it can afford virtual calls, and is compiled once for all the rule sets.
class Knowledge {
 public:
  virtual ~Knowledge() = default;

  virtual void GenerateMoves(const checkers::Position& position,
                             MoveList<checkers::Move>& moves) const = 0;
  virtual bool HasMove(const checkers::Position& position) const = 0;
  virtual bool MustCapture(const checkers::Position& position) const = 0;
  // Whether the move starts afresh every count of plies that can draw the game.
  virtual bool IsProgress(const checkers::Position& position, checkers::Move move) const = 0;
  // Until the first of them runs out, if they all start here.
  virtual int PliesAllowed(const checkers::Position& position) const = 0;

  // A guess, which only decides what is tried first.
  virtual Score Evaluate(const checkers::Position& position) = 0;

  // No endgame table has more pieces.
  virtual int most_pieces() const = 0;
  virtual std::optional<Score> LookUp(const checkers::Position& position) = 0;
  // Whether the winner that LookUp names can be trusted to win, if every count starts here.
  virtual bool IsWonInTime(const checkers::Position& position) = 0;
};

}  // namespace crownhead::proof
