#include "api/study/effort.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/base/errors.h"

namespace crownhead::study {

Effort::Effort(Analyst& analyst, SearchRequest request, uint64_t usual_nodes)
    : analyst_(analyst), whole_(std::move(request)) {
  if (!whole_.limits.nodes && !whole_.limits.time) whole_.limits.nodes = usual_nodes;
}

absl::StatusOr<Analysis> Effort::Search(const GameState& game, double part, int lines) {
  SearchRequest request = RequestFor(part);
  request.lines = lines;
  request.prove = !has_prover();
  ASSIGN_OR_RETURN(Analysis analysis, analyst_.Analyze(game, request));
  nodes_ += analysis.nodes;
  time_ += analysis.time;
  return analysis;
}

proof::Attempt<MoveView> Effort::Prove(const GameState& game, proof::Goal goal, double part) {
  if (const std::optional<GameResult> result = game.Result()) {
    const bool is_met =
        result->winners.empty() ? goal.draw_suffices : result->winners.contains(goal.player);
    return {is_met ? proof::Status::kProved : proof::Status::kGivenUp};
  }
  proof::Attempt<MoveView> attempt = analyst_.Prove(game, goal, RequestFor(part));
  nodes_ += attempt.nodes;
  time_ += attempt.time;
  ran_out_of_memory_ |= attempt.status == proof::Status::kOutOfMemory;
  return attempt;
}

double Effort::spent() const {
  if (whole_.stop.stop_requested()) return 1;
  const Limits& limits = whole_.limits;
  const double of_nodes =
      limits.nodes ? static_cast<double>(nodes_) / static_cast<double>(*limits.nodes) : 0;
  const double of_time = limits.time ? time_ / *limits.time : 0;
  return std::min(1.0, std::max(of_nodes, of_time));
}

SearchRequest Effort::RequestFor(double part) const {
  // Keeps the largest limits from overflowing on their way through a double.
  constexpr double kMostPart = 0.999999;
  part = std::clamp(part, 0.0, std::min(1 - spent(), kMostPart));
  SearchRequest request = whole_;
  Limits& limits = request.limits = {.nodes = whole_.limits.nodes, .time = whole_.limits.time};
  if (limits.nodes)
    limits.nodes = 1 + static_cast<uint64_t>(part * static_cast<double>(*limits.nodes));
  if (limits.time)
    limits.time = std::chrono::duration_cast<std::chrono::nanoseconds>(part * *limits.time);
  return request;
}

}  // namespace crownhead::study
