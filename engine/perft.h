// Counts the leaves of a game tree, to check a move generator and to time it. Draw rules are
// ignored, and nothing is cached.

#pragma once

#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/base/parallel.h"
#include "engine/game.h"

namespace crownhead {
namespace perft_internal {

// `lists` has one move list for each ply that is left.
template <Game G, class Cpu>
CROWNHEAD_INLINE uint64_t CountLeaves(const PositionOf<G>* node, int depth,
                                      MoveList<MoveOf<G>>* lists) {
  const PositionOf<G> position = *node;
  uint64_t leaves = 0;
#ifdef __wasm__
  // The page has no use for perft, and would have to download each game's quick ways of counting.
  ListMoves<G>(position, lists[0]);
  if (depth == 1) return lists[0].size();
#else
  if (depth == 1) return G::CountMoves(position, lists[0]);
  if constexpr (requires { G::CountRepliesQuickly(position, lists[0]); }) {
    if (const uint64_t replies = depth == 2 ? G::CountRepliesQuickly(position, lists[0]) : 0)
      return replies;
  }
  G::GenerateMoves(position, lists[0]);
  if (depth == 2) {
    if constexpr (requires { G::CountReplies(position, lists[0], lists[1]); })
      return G::CountReplies(position, lists[0], lists[1]);
    for (const MoveOf<G>& move : lists[0]) leaves += G::CountMoves(position.After(move), lists[1]);
    return leaves;
  }
#endif
  for (const MoveOf<G>& move : lists[0]) {
    const PositionOf<G> next = position.After(move);
    leaves += Cpu::template Run<CountLeaves<G, Cpu>>(&next, depth - 1, lists + 1);
  }
  return leaves;
}

template <Game G>
std::vector<PositionOf<G>> Successors(const std::vector<PositionOf<G>>& positions) {
  std::vector<PositionOf<G>> successors;
  MoveList<MoveOf<G>> moves;
  for (const PositionOf<G>& position : positions) {
    ListMoves<G>(position, moves);
    for (const MoveOf<G>& move : moves) successors.push_back(position.After(move));
  }
  return successors;
}

}  // namespace perft_internal

template <Game G>
uint64_t Perft(const PositionOf<G>& root, int depth, int threads = 1,
               CpuLevel cpu = BestCpuLevel()) {
  assert(depth >= 0 && threads >= 1);
  if (depth == 0) return 1;

  // Subtrees differ widely in size, so each thread needs many to finish with the others.
  constexpr size_t kSubtreesPerThread = 64;
  std::vector<PositionOf<G>> subtrees = {root};
  for (; threads > 1 && depth > 2 && subtrees.size() < kSubtreesPerThread * threads; --depth) {
    subtrees = perft_internal::Successors<G>(subtrees);
  }

  std::atomic<uint64_t> leaves = 0;
  WorkQueue queue(subtrees.size(), 1);
  queue.Share(threads, [&](int /*thread*/) {
    std::vector<MoveList<MoveOf<G>>> lists(depth);
    while (const auto run = queue.Next()) {
      leaves += WithCpuFor<G>(cpu, [&]<class Cpu>(Cpu) {
        return Cpu::template Run<perft_internal::CountLeaves<G, Cpu>>(&subtrees[run->first], depth,
                                                                      lists.data());
      });
    }
  });
  return leaves;
}

}  // namespace crownhead
