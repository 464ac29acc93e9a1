// Solves a small two-player game by backward analysis.

#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/game.h"
#include "search/score.h"

namespace crownhead {

// The value of every position that a game can reach: the winner hurries, and the loser holds out.
//
// Values spread backward from the finished games, nearest first. A position is won as soon as one
// of its successors is lost, and lost when the last of them is won. Whatever that never reaches is
// a draw, so cycles need no care: a player who can stay on one cannot be made to lose.
template <SmallGame G>
class Solution {
 public:
  using Position = G::Position;

  // Reaching one of `drawn` ends the game, as a position that has already stood twice does.
  explicit Solution(std::span<const Position> drawn = {}) : numbers_(G::kIndices, kUnreached) {
    Graph graph = Explore(drawn);
    Propagate(graph);
  }

  // In the order in which the game first reaches them.
  std::span<const Position> positions() const { return positions_; }

  // For the player to move, in constant time. The game must be able to reach the position.
  Score ScoreOf(const Position& position) const {
    assert(numbers_[G::IndexOf(position)] != kUnreached);
    return scores_[numbers_[G::IndexOf(position)]];
  }

  // For the player who makes the move.
  Score ScoreOf(const Position& position, MoveOf<G> move) const {
    return Delayed(-ScoreOf(position.After(move)), 1);
  }

 private:
  static constexpr int kUnreached = -1;

  // The moves, backward. Each position's are a linked list.
  struct Graph {
    struct Edge {
      int from;
      int next;
    };
    std::vector<Edge> edges;
    std::vector<int> first_edge_into;
    // Each position's moves that are not yet known to lose.
    std::vector<int> open_moves;
    // The positions that are won or lost, nearest the end first.
    std::vector<int> decided;
  };

  Graph Explore(std::span<const Position> drawn) {
    Graph graph;
    const auto number_of = [&](const Position& position) {
      int& number = numbers_[G::IndexOf(position)];
      if (number == kUnreached) {
        number = static_cast<int>(positions_.size());
        positions_.push_back(position);
        graph.first_edge_into.push_back(kUnreached);
      }
      return number;
    };

    MoveList<MoveOf<G>> moves;
    for (int from = number_of(G::Start()); from < std::ssize(positions_); ++from) {
      const Position position = positions_[from];
      G::GenerateMoves(position, moves);
      graph.open_moves.push_back(static_cast<int>(moves.size()));
      scores_.push_back(moves.empty() ? FinalScore<G>(position, 0) : kDraw);
      if (scores_.back() != kDraw) graph.decided.push_back(from);

      // With no edges from it, a drawn position is never decided.
      const bool ends_game = std::ranges::find(drawn, position) != drawn.end();
      for (const MoveOf<G>& move : moves) {
        const int to = number_of(position.After(move));
        if (ends_game) continue;
        graph.edges.push_back({from, graph.first_edge_into[to]});
        graph.first_edge_into[to] = static_cast<int>(graph.edges.size()) - 1;
      }
    }
    return graph;
  }

  void Propagate(Graph& graph) {
    for (size_t next = 0; next < graph.decided.size(); ++next) {
      const int to = graph.decided[next];
      const Score score = Delayed(-scores_[to], 1);
      for (int edge = graph.first_edge_into[to]; edge != kUnreached;
           edge = graph.edges[edge].next) {
        const int from = graph.edges[edge].from;
        if (scores_[from] == kDraw && (score > 0 || --graph.open_moves[from] == 0)) {
          scores_[from] = score;
          graph.decided.push_back(from);
        }
      }
    }
  }

  std::vector<int> numbers_;  // From the game's index to a place in the two below.
  std::vector<Position> positions_;
  std::vector<Score> scores_;
};

}  // namespace crownhead
