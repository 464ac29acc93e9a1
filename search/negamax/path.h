#ifndef SEARCH_NEGAMAX_PATH_H_
#define SEARCH_NEGAMAX_PATH_H_

#include <cstdint>
#include <vector>

#include "engine/cpu.h"
#include "engine/game.h"
#include "engine/history.h"
#include "search/negamax/move_order.h"
#include "search/score.h"

namespace crownhead::negamax {

// A position on the line being searched, with the working space of its ply.
template <TwoPlayerGame G>
struct Node {
  PositionOf<G> position;
  uint64_t hash = 0;
  int ply = 0;
  int quiet_plies = 0;
  MoveList<MoveOf<G>> moves;
  MovePicker picker;
  // The best line from here, last move first.
  std::vector<MoveOf<G>> reversed_line;
};

// The line from the root to the node being searched, and the game that led to the root.
template <TwoPlayerGame G>
class Path {
 public:
  explicit Path(const History<G>& history) : nodes_(kMaxPly + 1) {
    for (int ply = 0; ply <= kMaxPly; ++ply) nodes_[ply].ply = ply;
    root().position = history.position();
    root().hash = history.position().Hash();
    root().quiet_plies = history.quiet_plies();

    // A position from before the root draws only if it has stood twice, as the rule says. One that
    // the search itself reaches again draws at once: what was worth repeating is worth it again.
    for (const PositionOf<G>& position : history.repeatable()) {
      const bool draws = history.Occurrences(position) > 1 || position == history.position();
      drawing_hashes_.push_back(draws ? position.Hash() : 0);
    }
    root_index_ = static_cast<int>(drawing_hashes_.size()) - 1;
    drawing_hashes_.resize(root_index_ + kMaxPly + 1);
  }

  Node<G>& root() { return nodes_[0]; }

  // Makes the node after `parent` the result of `move`.
  CROWNHEAD_INLINE Node<G>& Play(Node<G>& parent, MoveOf<G> move) {
    Node<G>& child = (&parent)[1];
    const PositionOf<G> position = parent.position.After(move);
    child.quiet_plies = G::IsProgress(parent.position, move) ? 0 : parent.quiet_plies + 1;
    child.position = position;
    child.hash = drawing_hashes_[root_index_ + child.ply] = position.Hash();
    return child;
  }

  CROWNHEAD_INLINE bool IsDrawn(const Node<G>& node) const {
    if (node.quiet_plies >= G::kQuietPlyLimit) return G::HasMove(node.position);
    // A position needs two moves by each player to come back.
    for (int back = 4; back <= node.quiet_plies; back += 2) {
      if (drawing_hashes_[root_index_ + node.ply - back] == node.hash) return true;
    }
    return false;
  }

 private:
  std::vector<Node<G>> nodes_;
  std::vector<uint64_t> drawing_hashes_;
  int root_index_ = 0;
};

}  // namespace crownhead::negamax

#endif  // SEARCH_NEGAMAX_PATH_H_
