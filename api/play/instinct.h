#pragma once

#include "api/analyst.h"
#include "api/play/material.h"
#include "api/variant.h"
#include "engine/game_state.h"
#include "engine/views.h"

namespace crownhead {

// What a person feels about a position and its moves, before any calculation. A search that sees no
// difference between moves would shuffle for ever, and this is what makes a level get on with it.
class Instinct {
 public:
  // For the player to move. The game must declare its pieces, and outlive this.
  Instinct(const VariantInfo& info, const GameState& game);

  Score man_worth() const { return info_.man_worth; }

  // Whether nothing has happened for a few rounds.
  bool IsStalled() const;
  // Whether the board is still nearly full.
  bool IsOpening() const;
  // By pieces or by their worth, in a game with endgame tables.
  bool IsAheadJustAboveTables() const;
  // Whether it is an ending in which any player would expect to win.
  bool IsPlainlyWon() const;

  // How much a move looks like doing something, from about -3 to 3.
  double Purpose(const AnalysisLine& line) const;
  // The score that the player would give up for each unit of purpose. It is 0 in a lively game, and
  // grows with a lead and with each turn in which nothing happens.
  double Impatience() const;

  // A line's score, on a scale on which a man is worth the same whoever is winning.
  double Worth(const AnalysisLine& line) const;

 private:
  bool IsFarAhead() const;
  int StepsToEnemy(const SquareView& from) const;
  bool TakesBack(const MoveView& move) const;

  const VariantInfo& info_;
  const GameState& game_;
  const PlayerSet side_;
  const BoardView board_;
  const Balance balance_;
};

}  // namespace crownhead
