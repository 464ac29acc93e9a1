// The textbook's searches, with none of the engine's ideas: what a benchmark measures those
// against.

#pragma once

#include <algorithm>

#include "engine/game.h"
#include "search/budget.h"
#include "search/score.h"
#include "search/tree/path.h"

namespace crownhead::negamax {

// Minimax, or alpha-beta if it `prunes`. Moves are tried as they are listed.
template <TwoPlayerGame G, class E>
struct BaselineSearch {
  Value Search(tree::Node<G>& node, Window window, Depth depth) {
    if (!meter.Visit() || path.IsDrawn(node)) return kDraw;
    if (!G::HasMove(node.position)) return FinalScore<G>(node.position, node.ply);
    if (depth == 0) return evaluator.Evaluate(node.position);
    ListMoves<G>(node.position, node.moves);
    Value best = -kInfinity;
    for (const MoveOf<G> move : node.moves) {
      const Window rest = {std::max(window.alpha, best), window.beta};
      best = std::max(best, -Search(path.Play(node, move), -rest, depth - 1));
      if (prunes && best >= window.beta) break;
    }
    return best;
  }

  tree::Path<G>& path;
  E& evaluator;
  NodeMeter& meter;
  bool prunes;
};

}  // namespace crownhead::negamax
