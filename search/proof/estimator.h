#pragma once

#include <array>
#include <cstddef>

#include "engine/checkers/position.h"
#include "engine/move_list.h"
#include "search/proof/goal.h"
#include "search/proof/knowledge.h"
#include "search/proof/tuning.h"
#include "search/transposition_table.h"

namespace crownhead::proof {

// Says how hard a goal looks from a position that has not been searched.
class Estimator {
 public:
  // What an earlier search has left in `tt` corrects the evaluation.
  Estimator(Knowledge& knowledge, const TranspositionTable& tt, Goal goal)
      : knowledge_(knowledge), tt_(tt), goal_(goal), most_pieces_(knowledge.most_pieces()) {}

  const Tuning& tuning() const { return goal_.draw_suffices ? kToHold : kToWin; }

  // It is kProvedCost or kHopeless just when the forced captures, the end of the game and the
  // tables settle the matter. A table's win counts only straight `after_progress`.
  Cost Estimate(const checkers::Position& position, bool after_progress);

 private:
  Cost Resolve(const checkers::Position& position, bool after_progress, size_t ply);
  Cost Guess(const checkers::Position& position);

  Knowledge& knowledge_;
  const TranspositionTable& tt_;
  const Goal goal_;
  const int most_pieces_;
  TranspositionEntry hint_;
  // Each ply takes a piece.
  std::array<MoveList<checkers::Move>, checkers::kSquares> captures_;
};

}  // namespace crownhead::proof
