#include "api/play/computer_player.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "absl/random/distributions.h"
#include "engine/base/errors.h"
#include "search/score.h"

namespace crownhead {
namespace {

constexpr size_t kOpeningPlies = 6;
// Enough to foresee the reply.
constexpr int kForcedDepth = 2;

constexpr uint64_t kDrawOfferNodes = 2'000'000;
constexpr Score kClearEdge = 50;
constexpr Score kClearShareEdge = 800;
constexpr int kDeadBelowPieces = 9;
constexpr int kDeadAfterQuietPlies = 16;

}  // namespace

absl::StatusOr<Decision> ComputerPlayer::Decide(const GameState& game, std::stop_token stop,
                                                const Analyst::Progress& progress) {
  std::vector<MoveView> moves = game.LegalMoves();
  if (moves.empty()) return BadInput("the game is over");
  if ((moves.size() == 1 && !progress) || style_.random) {
    return Decision{std::move(moves[absl::Uniform<size_t>(random_, 0, moves.size())])};
  }

  const Score temperature = game.played().size() < kOpeningPlies
                                ? std::max(style_.temperature, style_.opening_temperature)
                                : style_.temperature;
  SearchRequest request = {.limits = style_.limits,
                           .lines = temperature > 0 ? kAllLines : 1,
                           .prove = false,
                           .shuffle_seed = style_.varies ? std::optional(random_()) : std::nullopt,
                           .features = style_.features,
                           .stop = std::move(stop)};
  if (moves.size() == 1 && request.limits.time.has_value()) request.limits.depth = kForcedDepth;
  if (absl::Bernoulli(random_, style_.oversight)) {
    request.limits = {.depth = 1};
    request.features.quiescence = false;
  }
  ASSIGN_OR_RETURN(const Analysis analysis, analyst_.Analyze(game, request, progress));
  const AnalysisLine& line = Choose(analysis, temperature);
  return Decision{line.moves[0], line.score, analysis.depth, analysis.nodes, analysis};
}

const AnalysisLine& ComputerPlayer::Choose(const Analysis& analysis, Score temperature) {
  const Score best = analysis.lines[0].score;
  // Wins differ by a point a ply, so any temperature would dither instead of finishing. And a table
  // ranks equal moves for a reason.
  if (temperature == 0 || IsBeyondEvaluation(best) || analysis.proof.has_value())
    return analysis.lines[0];
  std::vector<double> weights;
  weights.reserve(analysis.lines.size());
  for (const AnalysisLine& line : analysis.lines) {
    weights.push_back(std::exp(static_cast<double>(line.score - best) / temperature));
  }
  return analysis
      .lines[std::discrete_distribution<size_t>(weights.begin(), weights.end())(random_)];
}

absl::StatusOr<bool> AcceptsDraw(Analyst& analyst, const GameState& game, Player player) {
  ASSIGN_OR_RETURN(const Analysis analysis,
                   analyst.Analyze(game, {.limits = {.nodes = kDrawOfferNodes}}));
  const AnalysisLine& best = analysis.lines[0];
  if (!best.shares.empty()) {
    const Score edge = ShareOf(game, best, player) - kWholeShare / game.SidesIn();
    if (std::abs(edge) >= kClearShareEdge) return edge < 0;
  } else if (const auto& proof = analysis.proof) {
    return proof->by_rule.value_or(proof->score()) >= kDraw;
  } else if (std::abs(best.score) >= kClearEdge) {
    return best.score > 0;
  }
  const auto pieces = std::ranges::count_if(
      game.Board().squares, [](const SquareView& square) { return square.piece.has_value(); });
  return pieces < kDeadBelowPieces || game.quiet_plies() >= kDeadAfterQuietPlies;
}

}  // namespace crownhead
