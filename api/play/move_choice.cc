#include "api/play/move_choice.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <vector>

#include "search/score.h"

namespace crownhead {
namespace {

constexpr double kNever = -std::numeric_limits<double>::infinity();
// In temperatures, for each unit of purpose.
constexpr double kLureOfPurpose = 0.7;
constexpr double kLureUnlooked = 0.2;
// In men: how much worse than the best a move may be, with no temperature and with any.
constexpr double kLeastTolerance = 0.25;
constexpr double kMostTolerance = 0.7;
constexpr double kTolerancePerTemperature = 3;

// How much the player likes each line, in points of score.
std::vector<double> Likings(const GameState& game, const Analysis& analysis, const Whim& whim) {
  std::vector<double> likings;
  likings.reserve(analysis.lines.size());
  if (whim.instinct == nullptr) {
    for (const AnalysisLine& line : analysis.lines) likings.push_back(line.score);
    return likings;
  }
  const Instinct& instinct = *whim.instinct;
  const double best = instinct.Worth(analysis.lines[0]);
  const double tolerance = std::min(
      kMostTolerance * instinct.man_worth(),
      kLeastTolerance * instinct.man_worth() + kTolerancePerTemperature * whim.temperature);
  const int fair_exchange = game.Exchange(analysis.lines[0].moves[0]);
  // A player who has not looked plays almost anything.
  const double lure = whim.has_looked ? kLureOfPurpose * whim.temperature + instinct.Impatience()
                                      : kLureUnlooked * whim.temperature;
  for (const AnalysisLine& line : analysis.lines) {
    const double worth = instinct.Worth(line);
    // A man counts 2 in an exchange, so a king for a man is no piece lost.
    const bool is_out =
        whim.has_looked && (best - worth > tolerance ||
                            game.Exchange(line.moves[0]) <= std::max(fair_exchange, 0) - 2);
    likings.push_back(is_out ? kNever : worth + lure * instinct.Purpose(line));
  }
  return likings;
}

}  // namespace

const AnalysisLine& ChooseLine(const GameState& game, const Analysis& analysis, const Whim& whim,
                               std::mt19937_64& random) {
  // Wins differ by a point a ply, so any whim would dither instead of finishing. And a table ranks
  // equal moves for a reason.
  if (IsBeyondEvaluation(analysis.lines[0].score) || analysis.proof.has_value())
    return analysis.lines[0];
  std::vector<double> weights = Likings(game, analysis, whim);
  const auto favourite = std::ranges::max_element(weights);
  // Every safe move is much worse, so the sacrifice has its reason.
  if (*favourite == kNever) return analysis.lines[0];
  if (whim.temperature == 0) return analysis.lines[favourite - weights.begin()];
  for (const double most = *favourite; double& weight : weights)
    weight = std::exp((weight - most) / whim.temperature);
  return analysis.lines[std::discrete_distribution<size_t>(weights.begin(), weights.end())(random)];
}

}  // namespace crownhead
