// The tuned numbers of the strategy search.

#pragma once

#include <cstddef>

#include "eval/evaluator.h"

namespace crownhead::proof {

// How hard a proof looks, on a logarithmic scale.
using Cost = int;

inline constexpr Cost kProvedCost = 0;
inline constexpr Cost kHopeless = 60'000;

struct Tuning {
  // Each of the opponent's turns costs `ply`, and `breadth` for each doubling of the moves that
  // need an answer. A move counts half for each `halving` that it costs less than the dearest.
  Cost ply;
  Cost breadth;
  Cost halving;
  // A move is kept to until it costs this much more than the next.
  Cost patience;

  // What a position that has not been searched costs, for each:
  Cost piece;         // Piece beyond the tables.
  Cost their_turn;    // If it is, since that will branch.
  Cost their_king;    // King of the opponent's.
  Cost their_step;    // Safe move that the opponent has.
  Cost their_centre;  // Piece that the opponent has in the centre.
  Cost distance;      // Step from one of the player's pieces to the opponent's nearest.
  // And what it saves, for each:
  Cost own_centre;  // Piece that the player has in the centre.
  Cost habit;       // Doubling of the proofs in which the player's pieces have stood as they do.

  // Each man of the evaluation saves `ease`. Each that it is short of `needed` costs `doubt` too.
  Cost ease;
  Score needed;
  Cost doubt;
};

inline constexpr Tuning kToWin = {.ply = 2,
                                  .breadth = 8,
                                  .halving = 24,
                                  .patience = 24,
                                  .piece = 24,
                                  .their_turn = 10,
                                  .their_king = 8,
                                  .their_step = 4,
                                  .their_centre = 8,
                                  .distance = 6,
                                  .own_centre = 4,
                                  .habit = 4,
                                  .ease = 40,
                                  .needed = 80,
                                  .doubt = 60};
inline constexpr Tuning kToHold = {.ply = 0,
                                   .breadth = 16,
                                   .halving = 32,
                                   .patience = 24,
                                   .piece = 24,
                                   .their_turn = 20,
                                   .their_king = 12,
                                   .their_step = 3,
                                   .their_centre = 2,
                                   .distance = 3,
                                   .own_centre = 2,
                                   .habit = 3,
                                   .ease = 16,
                                   .needed = -20,
                                   .doubt = 40};

// Keeps estimates above 0.
inline constexpr Cost kBaseCost = 360;
// The evaluation counts only so far. A problem's key often looks dreadful.
inline constexpr Score kMostEase = 400;
inline constexpr Score kMostDoubt = 120;
// The search that came before is not asked about positions further from the root.
inline constexpr size_t kGuidedPlies = 30;

}  // namespace crownhead::proof
