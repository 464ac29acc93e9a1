// Scores of two-player games beyond the evaluation's range: forced wins and losses.

#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/base/strong_int.h"
#include "engine/game.h"
#include "eval/evaluator.h"

namespace crownhead {

// What a search counts. At the library's edge, in requests, reports and evaluators, they are ints.
using Depth = StrongInt<struct DepthKind>;  // Plies left to search.
using Ply = StrongInt<struct PlyKind>;      // Plies from the root.
using Value = StrongInt<struct ValueKind>;  // A Score.

// No line is followed further from the root than this.
inline constexpr int kMaxPly = 250;

inline constexpr Score kDraw = 0;
inline constexpr Score kWin = 10000;
inline constexpr Score kInfinity = kWin + 1;

constexpr Score WinIn(int plies) { return kWin - plies; }
constexpr Score LossIn(int plies) { return -WinIn(plies); }
constexpr int PliesToEnd(Score score) { return kWin - (score < 0 ? -score : score); }
constexpr bool IsDecisive(Score score) { return PliesToEnd(score) < 1000; }

// A table that holds no distances has its wins and losses scored as if they were this far off,
// which is further than any that is known.
inline constexpr int kUnknownDistance = 500;
constexpr bool HasDistance(Score score) { return PliesToEnd(score) < kUnknownDistance; }

// The same result, `plies` further off (or nearer, if negative). Other scores do not change.
constexpr Score Delayed(Score score, int plies) {
  if (!IsDecisive(score)) return score;
  return score > 0 ? score - plies : score + plies;
}

// A win or loss that a pruned search saw but nothing has confirmed is reported as ±(9000 - plies),
// so that ±(10000 - plies) always means a proof.
constexpr Score AsUnproved(Score score) { return Delayed(score, 1000); }
constexpr bool IsBeyondEvaluation(Score score) {
  return score > kMaxEvaluation || score < -kMaxEvaluation;
}

// The scores that a search cares to tell apart lie strictly between alpha and beta.
struct Window {
  Value alpha = -kInfinity;
  Value beta = kInfinity;

  // Asks only whether the score is above `bound`.
  static constexpr Window Above(Value bound) { return {bound, bound + 1}; }
  // The same window as the opponent sees it.
  constexpr Window operator-() const { return {-beta, -alpha}; }
};

enum class Outcome : uint8_t { kLoss, kDraw, kWin };

constexpr Outcome OutcomeOf(Score score) {
  return score > kDraw ? Outcome::kWin : score < kDraw ? Outcome::kLoss : Outcome::kDraw;
}

// The score of a position with no moves, `ply` plies from the root.
template <Game G>
Score FinalScore(const PositionOf<G>& position, Ply ply) {
  const PlayerSet winners = G::Winners(position);
  if (winners.empty()) return kDraw;
  return winners.contains(position.ToMove()) ? WinIn(ply) : LossIn(ply);
}

enum class Source : uint8_t {
  kSearch,  // A forced line to the end or into a table, confirmed with no forward pruning.
  kTable,   // The value of the position itself, which ignores the game's past.
};

constexpr std::string_view Name(Source source) {
  return source == Source::kTable ? "table" : "search";
}

// A result that is certain.
struct Proof {
  Outcome outcome = Outcome::kDraw;
  // A won or lost game ends within this many plies, whatever the loser does, or kUnknownDistance.
  int plies = 0;
  // Whether it is also proved that the winner has nothing faster.
  bool exact = true;
  Source source = Source::kSearch;
  // The score under the draw rules, where the game's past makes it differ from a table's.
  std::optional<Score> by_rule;
  // Whether a draw rule may come before a table's win, and the search could not tell.
  bool rule_may_intervene = false;

  constexpr bool has_plies() const { return outcome != Outcome::kDraw && plies < kUnknownDistance; }

  constexpr Score score() const {
    if (outcome == Outcome::kDraw) return kDraw;
    return outcome == Outcome::kWin ? WinIn(plies) : LossIn(plies);
  }

  friend constexpr bool operator==(const Proof&, const Proof&) = default;
};

// From the true score of a won, lost or drawn position.
constexpr Proof ExactProof(Score score, Source source) {
  const int plies = score == kDraw ? 0 : std::min(PliesToEnd(score), kUnknownDistance);
  return {OutcomeOf(score), plies, /*exact=*/plies < kUnknownDistance, source};
}

}  // namespace crownhead
