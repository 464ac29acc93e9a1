// Answers from a Solution what a search would otherwise have to find.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/history.h"
#include "search/report.h"
#include "search/request.h"
#include "search/score.h"
#include "search/solver/solution.h"

namespace crownhead {
namespace look_up_internal {

// The fastest win or the slowest loss comes first. Among equals, the move that leaves the opponent
// the most ways to go wrong does.
template <SmallGame G>
MoveList<MoveOf<G>> RankMoves(const Solution<G>& solution, const PositionOf<G>& position,
                              std::optional<uint64_t> shuffle_seed = std::nullopt) {
  MoveList<MoveOf<G>> moves;
  ListMoves<G>(position, moves);
  if (shuffle_seed.has_value()) std::ranges::shuffle(moves, std::mt19937_64(*shuffle_seed));
  MoveList<MoveOf<G>> replies;
  std::ranges::stable_sort(moves, std::greater(), [&](MoveOf<G> move) {
    const PositionOf<G> next = position.After(move);
    const Outcome best = OutcomeOf(solution.ScoreOf(next));
    ListMoves<G>(next, replies);
    const auto slips = std::ranges::count_if(
        replies, [&](MoveOf<G> reply) { return OutcomeOf(solution.ScoreOf(next, reply)) < best; });
    return std::pair(solution.ScoreOf(position, move), slips);
  });
  return moves;
}

// Best play to the end, or in a draw until a position comes round again.
template <SmallGame G>
std::vector<MoveOf<G>> BestPlay(const Solution<G>& solution, History<G> game, MoveOf<G> first) {
  constexpr size_t kLongestDrawnLine = 12;
  const bool is_drawn = solution.ScoreOf(game.position(), first) == kDraw;
  std::vector<MoveOf<G>> line = {first};
  for (game.Play(first); !game.End().has_value(); game.Play(line.back())) {
    if (is_drawn && (game.Occurrences(game.position()) > 1 || line.size() == kLongestDrawnLine))
      break;
    line.push_back(RankMoves(solution, game.position()).front());
  }
  return line;
}

}  // namespace look_up_internal

// The proofs are the solution's, which ignores the game's past. Moves are ranked and lines are
// played by the rules, though, and `by_rule` says where a third repetition changes a value.
template <SmallGame G>
Report<MoveOf<G>> LookUp(const Solution<G>& solution, const History<G>& history,
                         const SearchRequest& request) {
  const auto start = request.now();
  const PositionOf<G>& root = history.position();
  const std::vector<PositionOf<G>> seen_twice = history.SeenTwice();
  const std::optional<Solution<G>> resolved =
      seen_twice.empty() ? std::nullopt : std::make_optional<Solution<G>>(seen_twice);
  const Solution<G>& by_rule = resolved.has_value() ? *resolved : solution;
  const auto proof = [](Score score, Score score_by_rule) {
    Proof result = ExactProof(score, Source::kTable);
    if (score_by_rule != score) result.by_rule = score_by_rule;
    return result;
  };

  if (const std::optional<Ending> end = history.End()) {
    return {.proof = ExactProof(end == Ending::kNoMoves ? solution.ScoreOf(root) : kDraw,
                                Source::kTable)};
  }
  const MoveList<MoveOf<G>> moves =
      look_up_internal::RankMoves(by_rule, root, request.shuffle_seed);
  Report<MoveOf<G>> report{.proof = proof(solution.ScoreOf(root), by_rule.ScoreOf(root, moves[0])),
                           .nodes = moves.size()};
  for (const MoveOf<G>& move :
       std::span(moves).first(std::min<size_t>(request.lines, moves.size()))) {
    const Score score = solution.ScoreOf(root, move);
    report.lines.push_back({look_up_internal::BestPlay(by_rule, history, move), score,
                            proof(score, by_rule.ScoreOf(root, move))});
  }
  report.time = request.now() - start;
  return report;
}

}  // namespace crownhead
