#pragma once

#include <cmath>

#include "eval/evaluator.h"
#include "search/report.h"
#include "search/score.h"

namespace crownhead {

// How a two-player game is likely to end, for the player to move.
struct Chances {
  double win = 0;
  double draw = 0;
  double loss = 0;

  double points() const { return win + draw / 2; }
};

// What an evaluation's scores mean: the chance of a win is a logistic curve over the score, and
// that of a loss its mirror image.
struct ChanceCurve {
  double even_win = 85;  // The score that is won half the time.
  double spread = 25;

  Chances At(Score score) const {
    const auto wins = [this](Score lead) { return 1 / (1 + std::exp((even_win - lead) / spread)); };
    return {wins(score), 1 - wins(score) - wins(-score), wins(-score)};
  }

  // Certain, if the line is proved.
  template <class Move>
  Chances Of(const Line<Move>& line) const {
    if (!line.proof.has_value()) return At(line.score);
    const Score score = line.ScoreByRule();
    return {score > kDraw ? 1.0 : 0.0, score == kDraw ? 1.0 : 0.0, score < kDraw ? 1.0 : 0.0};
  }
};

}  // namespace crownhead
