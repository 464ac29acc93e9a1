// What the games of a match say about the two players' strength.

#ifndef TOOLS_MATCH_STATISTICS_H_
#define TOOLS_MATCH_STATISTICS_H_

#include <array>
#include <cstdint>

#include "search/score.h"

namespace crownhead::match {

// Results from the first player's side. An opening is played with both colours, and its two games
// are far from independent, so the pair is the sample.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  // Pairs in which the first player scored 0, ½, 1, 1½ and 2 points.
  std::array<int, 5> pairs{};

  void AddPair(Outcome first_game, Outcome second_game);
  int games() const { return wins + draws + losses; }
  // From 0 to 1. A match with no games is level.
  double score() const;
};

// With a 95% interval. A score of 0 or 1 is an infinite difference.
struct EloEstimate {
  double elo = 0;
  double low = 0;
  double high = 0;
};

EloEstimate EstimateElo(const Tally& tally);

// A sequential test of "the first player is `elo1` stronger" against "only `elo0` stronger", which
// errs either way one time in twenty.
struct Sprt {
  enum class Verdict : uint8_t { kUndecided, kElo0, kElo1 };

  double elo0 = 0;
  double elo1 = 0;

  // The test ends when the log-likelihood ratio passes plus or minus this.
  static double Bound();
  double LogLikelihoodRatio(const Tally& tally) const;
  Verdict Decide(const Tally& tally) const;
};

}  // namespace crownhead::match

#endif  // TOOLS_MATCH_STATISTICS_H_
