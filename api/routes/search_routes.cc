#include "api/routes/search_routes.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "api/prospects.h"
#include "api/records/filed_game.h"
#include "api/review/reports.h"
#include "api/review/review.h"
#include "api/routes/limits.h"
#include "api/routes/state_json.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

constexpr std::chrono::seconds kUsualTime{3};
// The first depths follow each other too fast to read.
constexpr std::chrono::milliseconds kUpdateEvery{80};

absl::StatusOr<Limits> ReadLimits(const Fields& fields) {
  ASSIGN_OR_RETURN(
      const auto milliseconds,
      fields.Integer("time_ms", 1, std::chrono::milliseconds(kMostSearchTime).count()));
  ASSIGN_OR_RETURN(const auto depth, fields.Integer("depth", 1, kMaxDepth));
  ASSIGN_OR_RETURN(const auto nodes, fields.Integer("nodes", 1, int64_t{1} << 53));
  Limits limits;
  if (milliseconds.has_value()) limits.time = std::chrono::milliseconds(*milliseconds);
  if (depth.has_value()) limits.depth = static_cast<int>(*depth);
  if (nodes.has_value()) limits.nodes = *nodes;
  return limits;
}

struct Subject {
  const Variant* variant;
  std::shared_ptr<const GameState> game;
};

absl::StatusOr<Subject> ReadOpenGame(const Fields& fields) {
  ASSIGN_OR_RETURN(RequestedGame game, ReadGame(fields));
  if (const std::optional<GameResult> result = game.state->Result())
    return BadInput("the game is over (", result->reason, ")");
  return Subject{game.variant, std::move(game.state)};
}

// What `analyze --json` writes, and what a board needs to show it.
Json ShownAnalysis(const Subject& subject, const Analysis& analysis, bool is_done) {
  const GameState& game = *subject.game;
  const BoardView board = game.Board();
  Json json = AnalysisJson(subject.variant->info(), game, analysis);
  for (size_t i = 0; const AnalysisLine& line : analysis.lines) {
    json["lines"][i++].update({{"text", ScoreText(game, line)},
                               {"text_in_moves", ScoreText(game, line, Unit::kMoves)},
                               {"route", SquaresJson(board, line.moves[0].route)},
                               {"prospects", ProspectsOf(subject.variant->info(), game, line)}});
  }
  json["proof"] =
      analysis.proof.has_value() ? Json(ProofText(game, *analysis.proof, Unit::kMoves)) : Json();
  json["done"] = is_done;
  return json;
}

}  // namespace

absl::StatusOr<Task> AnalyzeRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const Subject subject, ReadOpenGame(fields));
  ASSIGN_OR_RETURN(Limits limits, ReadLimits(fields));
  ASSIGN_OR_RETURN(const auto lines, fields.Integer("lines", 1, kMostLines));
  if (!limits.time.has_value()) limits.time = limits.empty() ? kUsualTime : kMostSearchTime;
  return [=](const std::stop_token& stop, const Send& send) -> absl::Status {
    ASSIGN_OR_RETURN(const auto analyst, subject.variant->CreateAnalyst(options));
    const SearchRequest request = {
        .limits = limits,
        .lines = static_cast<int>(lines.value_or(subject.variant->info().solved ? kAllLines : 1)),
        .stop = stop};
    std::chrono::duration<double> next_update = kUpdateEvery / 2;
    ASSIGN_OR_RETURN(const Analysis analysis,
                     analyst->Analyze(*subject.game, request, [&](const Analysis& step) {
                       if (step.time < next_update) return;
                       next_update = step.time + kUpdateEvery;
                       send(ShownAnalysis(subject, step, false));
                     }));
    Json json = ShownAnalysis(subject, analysis, true);
    json["warnings"] = analyst->TakeWarnings();
    send(json);
    return absl::OkStatus();
  };
}

absl::StatusOr<Task> ReviewRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const RequestedGame game, ReadGame(fields));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(fields));
  const size_t plies = game.state->played().size();
  if (plies == 0) return BadInput("there are no moves to review");
  if (limits.time.has_value() && *limits.time * plies > kMostReviewTime)
    return BadInput("a review may take ", kMostReviewTime.count(), " s at most");
  const FiledGame filed =
      Examine(RecordOf(*game.variant, *game.state, game.state->Result(), {}), *game.variant);
  return [=](const std::stop_token& stop, const Send& send) -> absl::Status {
    ASSIGN_OR_RETURN(const auto analyst, filed.variant->CreateAnalyst(options));
    size_t done = 0;
    const auto on_move = [&] { send({{"reviewed", ++done}, {"plies", plies}, {"done", false}}); };
    ASSIGN_OR_RETURN(
        const review::GameReview reviewed,
        review::Review(filed, *analyst, {.limits = limits, .stop = stop, .on_move = on_move}));
    Json json = JsonReport(filed, reviewed);
    const BoardView board = filed.replayed.new_game->Board();
    for (size_t ply = 0; const review::ReviewedMove& move : reviewed.moves) {
      json["moves"][ply++]["better_route"] =
          move.is_error() ? SquaresJson(board, move.better->moves[0].route) : Json();
    }
    json.update({{"warnings", analyst->TakeWarnings()}, {"done", true}});
    send(json);
    return absl::OkStatus();
  };
}

}  // namespace crownhead::routes
