// Proves that a player can win, or need not lose, by finding a strategy: one move in each position
// that the opponent can steer to. It is a depth-first proof-number search with one number, a Cost.

#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/checkers/position.h"
#include "search/proof/goal.h"
#include "search/proof/knowledge.h"
#include "search/request.h"
#include "search/transposition_table.h"

namespace crownhead::proof {

class Graph;

// A position, and what the draw rules need to know of the game that led to it.
struct Start {
  checkers::Position position;
  int plies_left = 0;  // Until a draw, if there is no progress.
  std::vector<checkers::Position> seen_twice;
};

// What is proved of a position holds on every path to it, whatever repeats on the way:
//  - A win rests only on wins that were proved before it. So it never comes back to a position,
//    and it counts its plies without progress.
//  - A draw rule cannot harm a player who only wants not to lose. For that goal a position is
//    *pending* while it is on the path, or is safe provided that some pending ones are. Those
//    that depend only on each other are a set that the opponent cannot get out of, and are proved
//    together, as in Tarjan's method. When a position is left unproved, all that became pending
//    after it are open again.
// Costs do depend on the path, but they only steer.
class StrategySearch {
 public:
  explicit StrategySearch(uint64_t most_bytes);
  ~StrategySearch();

  // Goes on from what earlier calls found, which must have been given the same rules and tables.
  // The game must not be over.
  Attempt<checkers::Move> Prove(const Start& start, Goal goal, Knowledge& knowledge,
                                const TranspositionTable& tt, const SearchRequest& request);

  void Forget();

 private:
  class Run;

  uint64_t most_bytes_;
  std::unique_ptr<Graph> graph_;  // Null until it is needed.
  std::vector<checkers::Position> seen_twice_;
};

}  // namespace crownhead::proof
