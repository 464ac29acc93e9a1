// One thread's iterative deepening: the moves at the root, searched one depth at a time.

#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/history.h"
#include "eval/evaluator.h"
#include "search/budget.h"
#include "search/report.h"
#include "search/request.h"
#include "search/score.h"
#include "search/transposition_table.h"
#include "search/tree/shared_state.h"
#include "search/tree/tuning.h"

namespace crownhead::tree {

// One thread's search below the root.
template <class T, class G>
concept Tree = requires(T tree, MoveOf<G> move, int rank, Window window, Depth depth) {
  // The score of a move at the root, where it is tried in place `rank`.
  { tree.SearchRootMove(move, rank, window, depth) } -> std::same_as<Value>;
  // The line that starts with the move just searched, if it scored above alpha.
  { tree.LineAfter(move) } -> std::same_as<Line<MoveOf<G>>>;
};

template <SearchableGame G, Tree<G> T>
class RootSearch {
 public:
  using Move = G::Move;

  // The game must not be over.
  template <class E>
  RootSearch(const History<G>& history, const E& evaluator, const SearchRequest& request,
             SharedState& shared, NodeMeter& meter)
      : tree_(history, evaluator, request.features, shared, meter),
        meter_(meter),
        // Shares swing too far from one player's turn to the next for a guess to pay.
        aspires_(request.features.aspiration && request.features.baseline == Baseline::kNone &&
                 TwoPlayerGame<G>) {
    MoveList<Move> moves;
    ListMoves<G>(history.position(), moves);
    if (request.shuffle_seed.has_value()) {
      std::ranges::shuffle(moves, std::mt19937_64(*request.shuffle_seed));
    }
    for (const Move move : moves) lines_.push_back({.moves = {move}});
    wanted_ = std::min<size_t>(request.lines, lines_.size());
  }

  // Returns whether the iteration was completed. If not, the first line is still the best known.
  bool Iterate(Depth depth) {
    for (size_t place = 0; place < wanted_; ++place) {
      FindBest(std::span(lines_).subspan(place), depth);
      if (meter_.stopped()) return false;
    }
    std::ranges::stable_sort(std::span(lines_).first(wanted_), std::greater(), &Line<Move>::score);
    return true;
  }

  // The lines asked for, best first.
  std::span<const Line<Move>> best() const { return std::span(lines_).first(wanted_); }

  int selective_depth() const
    requires requires(const T tree) { tree.selective_depth(); }
  {
    return tree_.selective_depth();
  }

 private:
  // Aspiration: the score seldom moves far between depths, and a narrow window cuts more. When the
  // score falls outside, the window widens on that side.
  void FindBest(std::span<Line<Move>> lines, Depth depth) {
    const Value guess = lines[0].score;
    int margin = kAspirationMargin;
    Window window;
    if (aspires_ && depth >= kAspirationMinDepth && !IsDecisive(guess)) {
      window = {guess - margin, guess + margin};
    }
    while (true) {
      const Value score = SearchLines(lines, window, depth);
      if (meter_.stopped() || (score > window.alpha && score < window.beta)) return;
      // The exact length of a long win can cost far more than finding it did, so report it first.
      if (IsDecisive(score) && (score > 0) == (score >= window.beta)) {
        lines[0].score = score;
        return;
      }
      margin *= 2;
      if (score <= window.alpha) {
        window.alpha = std::max<Value>(score - margin, -kInfinity);
      } else {
        window.beta = std::min<Value>(score + margin, kInfinity);
      }
    }
  }

  // Each move that beats alpha goes to the front at once, so that a stop loses nothing.
  Value SearchLines(std::span<Line<Move>> lines, Window window, Depth depth) {
    Value best = -kInfinity;
    for (size_t rank = 0; rank < lines.size() && best < window.beta; ++rank) {
      const Move move = lines[rank].moves[0];
      const Value score = tree_.SearchRootMove(move, static_cast<int>(rank), window, depth);
      if (meter_.stopped()) break;
      best = std::max(best, score);
      if (score <= window.alpha) continue;
      window.alpha = score;
      Line<Move> line = tree_.LineAfter(move);
      // A score above the window comes with little more than its move, and the search that would
      // fill that in may never finish.
      if (score >= window.beta && line.moves.size() < lines[rank].moves.size())
        line.moves = std::move(lines[rank].moves);
      line.score = score;
      lines[rank] = std::move(line);
      std::rotate(lines.begin(), lines.begin() + rank, lines.begin() + rank + 1);
    }
    return best;
  }

  T tree_;
  NodeMeter& meter_;
  const bool aspires_;
  std::vector<Line<Move>> lines_;  // One for each legal move.
  size_t wanted_ = 0;
};

// A Method for Deepening: each thread searches the whole tree, and they meet only in their shared
// state.
template <class G, class E, template <class, class, class> class TreeFor>
struct LazySmp {
  using Shared = SharedState;
  template <class Cpu>
  using Worker = RootSearch<G, TreeFor<G, E, Cpu>>;
};

}  // namespace crownhead::tree
