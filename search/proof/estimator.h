#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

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

  // It is kProvedCost or kHopeless only when the forced captures, the end of the game and the
  // tables settle the matter. A table's win counts only straight `after_progress`.
  Cost Estimate(const checkers::Position& position, bool after_progress, size_t ply);

  // Notes a position in which all the opponent's moves have been answered. To put the player's
  // pieces in the same way again leads to more of the same positions, and so to a smaller proof.
  void Reward(const checkers::Position& position);

 private:
  static constexpr int kHabitBits = 15;

  Cost Resolve(const checkers::Position& position, bool after_progress, size_t captures);
  Cost Guess(const checkers::Position& position);
  // For the goal's player.
  Score Evaluate(const checkers::Position& position);
  uint16_t& HabitOf(const checkers::Position& position);

  Knowledge& knowledge_;
  const TranspositionTable& tt_;
  const Goal goal_;
  const int most_pieces_;
  // What the search knows of the position being estimated, for the goal's player.
  Score at_least_ = -kInfinity;
  Score at_most_ = kInfinity;
  std::vector<uint16_t> habits_ = std::vector<uint16_t>(size_t{1} << kHabitBits);
  // Each ply takes a piece.
  std::array<MoveList<checkers::Move>, checkers::kSquares> captures_;
};

}  // namespace crownhead::proof
