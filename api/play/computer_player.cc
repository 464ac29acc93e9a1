#include "api/play/computer_player.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "absl/random/distributions.h"
#include "api/book.h"
#include "api/play/finishing.h"
#include "api/play/form.h"
#include "api/play/instinct.h"
#include "api/play/move_choice.h"
#include "engine/base/errors.h"

namespace crownhead {
namespace {

constexpr size_t kOpeningRounds = 3;
// Enough to foresee the reply.
constexpr int kForcedDepth = 2;
// Scoring more moves than this would cost full strength too much of its depth.
constexpr int kImpatientLines = 6;

Limits WithClock(Limits limits, const Clock& clock, bool paces) {
  const Limits allowed = paces ? clock.Allot() : clock.SplitEvenly();
  limits.time = std::min(*allowed.time, limits.time.value_or(*allowed.time));
  limits.soft_time = allowed.soft_time;
  limits.usual_time = allowed.usual_time;
  return limits;
}

bool IsEarly(const GameState& game) {
  return game.played().size() < kOpeningRounds * game.players().size();
}

std::optional<Decision> FromBook(const GameState& game, const PlayingStyle& style,
                                 std::mt19937_64& random) {
  if (style.book == nullptr) return std::nullopt;
  const std::vector<BookMove> moves = style.book->Moves(game);
  if (moves.empty()) return std::nullopt;
  const Score margin = style.book_margin + (IsEarly(game) ? 2 * style.opening_temperature : 0);
  const size_t equals = std::ranges::count_if(
      moves, [&](const BookMove& each) { return each.score >= moves[0].score - margin; });
  const auto& [move, score] = moves[random() % equals];
  return Decision{
      .move = move, .score = score, .analysis = {{{{move}, score}}}, .is_from_book = true};
}

}  // namespace

absl::StatusOr<Decision> ComputerPlayer::Decide(const GameState& game, std::stop_token stop,
                                                const Analyst::Progress& progress) {
  return Think(game, std::nullopt, std::move(stop), progress);
}

absl::StatusOr<Decision> ComputerPlayer::Decide(const GameInProgress& game, std::stop_token stop) {
  return Think(game.state(), game.ClockToMove(), std::move(stop), nullptr);
}

absl::StatusOr<Decision> ComputerPlayer::Think(const GameState& game,
                                               const std::optional<Clock>& clock,
                                               std::stop_token stop,
                                               const Analyst::Progress& progress) {
  std::vector<MoveView> moves = game.LegalMoves();
  if (moves.empty()) return BadInput("the game is over");
  if ((moves.size() == 1 && !progress) || style_.random) {
    return Decision{std::move(moves[absl::Uniform<size_t>(random_, 0, moves.size())])};
  }
  if (std::optional<Decision> known = FromBook(game, style_, random_)) return *std::move(known);

  const Form form = FormToday(style_, game);
  SearchRequest request = {.limits = form.limits,
                           .prove = false,
                           .shuffle_seed = style_.varies ? std::optional(random_()) : std::nullopt,
                           .features = style_.features,
                           .stop = std::move(stop)};
  Whim whim = {form.temperature};
  std::optional<Instinct> instinct;
  if (style_.instinct != nullptr) whim.instinct = &instinct.emplace(*style_.instinct, game);
  // A game may have been set up in its ending.
  if (IsEarly(game) && (!instinct || instinct->IsOpening()))
    whim.temperature = std::max(whim.temperature, style_.opening_temperature);

  const bool finishes = style_.finishing && instinct && instinct->IsPlainlyWon();
  if (finishes) {
    request.limits = *style_.finishing;
    request.features.lookup = true;
    whim.temperature = 0;
  } else if (absl::Bernoulli(random_, form.oversight)) {
    request.limits = {.depth = 1};
    request.features.quiescence = false;
    whim.has_looked = false;
  }
  if (whim.temperature > 0) {
    request.lines = kAllLines;
  } else if (instinct && game.players().size() > 2 &&
             (instinct->IsStalled() || instinct->IsPlainlyWon())) {
    request.lines = kImpatientLines;
  }
  if (clock) request.limits = WithClock(request.limits, *clock, style_.features.pacing);
  if (moves.size() == 1 && request.limits.time.has_value()) request.limits.depth = kForcedDepth;

  if (instinct && instinct->IsAheadJustAboveTables())
    SolveIfHard(analyst_, game, style_, clock, request);
  ASSIGN_OR_RETURN(const Analysis analysis, finishes ? SearchForAWin(analyst_, game, request)
                                                     : analyst_.Analyze(game, request, progress));
  const AnalysisLine& line = ChooseLine(game, analysis, whim, random_);
  return Decision{line.moves[0], line.score, analysis.depth, analysis.nodes, analysis};
}

}  // namespace crownhead
