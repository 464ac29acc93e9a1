// What the games of a match say about the two players' strength.

#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace crownhead::match {

// One player's results. In a round, an opening is played once from each side. Its games are far
// from independent, so the round is the sample.
struct Tally {
  int sides = 2;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  // With two sides: the rounds in which the player scored 0, ½, 1, 1½ and 2 points.
  std::array<int, 5> pairs{};
  // Of the rounds' mean points.
  double sum = 0;
  double squares = 0;

  // A win is 1 point, and the sides that draw share one.
  void AddRound(std::span<const double> points);

  int games() const { return wins + draws + losses; }
  int rounds() const { return games() / sides; }
  // What equal players score.
  double par() const { return 1.0 / sides; }
  // Points a game. With no games, par.
  double score() const { return games() == 0 ? par() : sum / rounds(); }
  // Half the width of the score's 95% interval.
  double margin() const;
};

// With a 95% interval. A score of 0 or 1 is an infinite difference. With more than two sides, it
// is the lead over each of the others that would give that score.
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
