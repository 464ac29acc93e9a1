#include "tools/match/statistics.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdlib>

namespace crownhead::match {
namespace {

constexpr double kErrorRate = 0.05;
constexpr double kDeviationsFor95Percent = 1.959964;

double EloOf(double score, int sides) {
  score = std::clamp(score, 0.0, 1.0);
  return 400 * (std::log10(score * (sides - 1)) - std::log10(1 - score));
}

double ScoreOf(double elo, int sides) { return 1 / (1 + (sides - 1) * std::pow(10, -elo / 400)); }

// The variance of the match's score. One imagined round, spread evenly from no points to all, keeps
// a short run of equal results from looking certain.
double ScoreVariance(const Tally& tally) {
  constexpr double kImaginedVariance = 0.125;
  const double rounds = tally.rounds();
  const double score = tally.score();
  const double squares =
      tally.squares - rounds * score * score + kImaginedVariance + (score - 0.5) * (score - 0.5);
  return squares / (rounds + 1) / rounds;
}

}  // namespace

void Tally::AddRound(std::span<const double> points) {
  assert(std::ssize(points) == sides);
  double total = 0;
  for (const double point : points) {
    ++(point == 1 ? wins : point == 0 ? losses : draws);
    total += point;
  }
  if (sides == 2) ++pairs[std::lround(2 * total)];
  sum += total / sides;
  squares += total * total / sides / sides;
}

double Tally::margin() const {
  return games() == 0 ? 1 : kDeviationsFor95Percent * std::sqrt(ScoreVariance(*this));
}

EloEstimate EstimateElo(const Tally& tally) {
  const auto elo = [&tally](double error) { return EloOf(tally.score() + error, tally.sides); };
  return {elo(0), elo(-tally.margin()), elo(tally.margin())};
}

double Sprt::Bound() { return std::log((1 - kErrorRate) / kErrorRate); }

// The ratio for a normal mean, with the variance estimated from the games.
double Sprt::LogLikelihoodRatio(const Tally& tally) const {
  if (tally.games() == 0) return 0;
  const double score0 = ScoreOf(elo0, tally.sides);
  const double score1 = ScoreOf(elo1, tally.sides);
  return (score1 - score0) * (2 * tally.score() - score0 - score1) / (2 * ScoreVariance(tally));
}

Sprt::Verdict Sprt::Decide(const Tally& tally) const {
  const double ratio = LogLikelihoodRatio(tally);
  if (std::abs(ratio) < Bound()) return Verdict::kUndecided;
  return ratio > 0 ? Verdict::kElo1 : Verdict::kElo0;
}

}  // namespace crownhead::match
