#include "tools/match/statistics.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace crownhead::match {
namespace {

constexpr double kErrorRate = 0.05;
constexpr double kDeviationsFor95Percent = 1.959964;

double EloOf(double score) {
  score = std::clamp(score, 0.0, 1.0);
  return 400 * (std::log10(score) - std::log10(1 - score));
}

double ScoreOf(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

// The variance of the match's score. One imagined pair, spread over the five results, keeps a short
// run of equal results from looking certain.
double ScoreVariance(const Tally& tally) {
  const double pairs = tally.games() / 2.0;
  double squares = 0;
  for (size_t points = 0; points < tally.pairs.size(); ++points) {
    const double deviation = static_cast<double>(points) / 4 - tally.score();
    squares += (tally.pairs[points] + 0.2) * deviation * deviation;
  }
  return squares / (pairs + 1) / pairs;
}

}  // namespace

void Tally::AddPair(Outcome first_game, Outcome second_game) {
  int half_points = 0;
  for (const Outcome outcome : {first_game, second_game}) {
    ++(outcome == Outcome::kWin ? wins : outcome == Outcome::kDraw ? draws : losses);
    half_points += outcome == Outcome::kWin ? 2 : outcome == Outcome::kDraw ? 1 : 0;
  }
  ++pairs[half_points];
}

double Tally::score() const { return games() == 0 ? 0.5 : (wins + draws / 2.0) / games(); }

EloEstimate EstimateElo(const Tally& tally) {
  const double score = tally.score();
  const double margin =
      tally.games() == 0 ? 1 : kDeviationsFor95Percent * std::sqrt(ScoreVariance(tally));
  return {EloOf(score), EloOf(score - margin), EloOf(score + margin)};
}

double Sprt::Bound() { return std::log((1 - kErrorRate) / kErrorRate); }

// The ratio for a normal mean, with the variance estimated from the games.
double Sprt::LogLikelihoodRatio(const Tally& tally) const {
  if (tally.games() == 0) return 0;
  const double score0 = ScoreOf(elo0);
  const double score1 = ScoreOf(elo1);
  return (score1 - score0) * (2 * tally.score() - score0 - score1) / (2 * ScoreVariance(tally));
}

Sprt::Verdict Sprt::Decide(const Tally& tally) const {
  const double ratio = LogLikelihoodRatio(tally);
  if (std::abs(ratio) < Bound()) return Verdict::kUndecided;
  return ratio > 0 ? Verdict::kElo1 : Verdict::kElo0;
}

}  // namespace crownhead::match
