#include "api/play/offers.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "api/play/material.h"
#include "api/prospects.h"
#include "engine/base/errors.h"
#include "search/score.h"

namespace crownhead {
namespace {

constexpr uint64_t kAnswerNodes = 2'000'000;
constexpr Score kClearEdge = 50;
constexpr Score kClearShareEdge = 800;
constexpr int kDeadBelowPieces = 9;
constexpr int kDeadAfterQuietPlies = 16;

// An offer may be considered at every turn, so it gets only a glance.
constexpr uint64_t kOfferNodes = 100'000;
constexpr uint64_t kOfferShareNodes = 10'000;
// These count rounds, in which each player who is in has a turn.
constexpr int kRoundsToDie = 10;
constexpr int kRoundsBetweenDraws = 15;
// A lead that has come to nothing for so long is not worth resigning to, and then no lead at all.
constexpr int kRoundsToDoubtLead = 10;
constexpr int kRoundsToDiscountLead = 30;

// Of the whole game: how far from a draw's share the sides may be in a dead position.
constexpr double kDeadEdge = 0.1;
constexpr double kHopeless = 0.02;
// A person resigns only when the pieces show it, whatever a search knows.
constexpr double kHopelessWorth = 0.6;
// So near the end, the winner may have the pleasure.
constexpr int kLastPlies = 3;

// The first computer that is in on a side with no person, and `is_fit`.
std::optional<Player> Spokesman(const GameInProgress& game, auto is_fit) {
  const GameState& state = game.state();
  for (Player player = 0; player < std::ssize(state.players()); ++player) {
    if (state.PlayersIn().contains(player) && (state.TeamOf(player) & game.humans()).empty() &&
        is_fit(player))
      return player;
  }
  return std::nullopt;
}

absl::StatusOr<AnalysisLine> Glance(Analyst& adviser, const GameState& game) {
  const uint64_t nodes = game.players().size() > 2 ? kOfferShareNodes : kOfferNodes;
  ASSIGN_OR_RETURN(Analysis analysis,
                   adviser.Analyze(game, {.limits = {.nodes = nodes}, .prove = false}));
  return std::move(analysis.lines[0]);
}

absl::StatusOr<std::optional<Offer>> Resignation(Analyst& adviser, const VariantInfo& info,
                                                 const GameInProgress& game) {
  const GameState& state = game.state();
  if (info.pieces.empty() || state.SidesIn() > 2 || state.IdleRounds() >= kRoundsToDoubtLead ||
      game.PliesSinceOffer(Offer::Kind::kResignation).has_value())
    return std::nullopt;
  const BoardView board = state.Board();
  const std::optional<Player> loser = Spokesman(game, [&](Player player) {
    const Balance balance = BalanceOf(info, board, state.TeamOf(player));
    return balance.ours.worth <= kHopelessWorth * balance.theirs.worth;
  });
  if (!loser.has_value()) return std::nullopt;
  ASSIGN_OR_RETURN(const AnalysisLine line, Glance(adviser, state));
  if (ProspectsOf(info, state, line)[*loser % info.sides] > kHopeless ||
      PliesToEnd(line.score) <= kLastPlies)
    return std::nullopt;
  return Offer{Offer::Kind::kResignation, *loser};
}

absl::StatusOr<std::optional<Offer>> Draw(Analyst& adviser, const VariantInfo& info,
                                          const GameInProgress& game) {
  const GameState& state = game.state();
  const std::optional<Player> speaker = Spokesman(game, [](Player) { return true; });
  const size_t pause = size_t{kRoundsBetweenDraws} * state.PlayersIn().size();
  if (!speaker || state.IdleRounds() == 0 ||
      game.PliesSinceOffer(Offer::Kind::kDraw).value_or(pause) < pause)
    return std::nullopt;
  const bool has_died = state.IdleRounds() >= kRoundsToDie;
  // With only a few kings left, the tables can tell at once.
  if (!has_died) {
    if (info.tables == nullptr) return std::nullopt;
    const Material all = BalanceOf(info, state.Board(), PlayerSet::All(info.players)).ours;
    if (all.men > 0 || all.pieces >= kDeadBelowPieces) return std::nullopt;
  }

  ASSIGN_OR_RETURN(const AnalysisLine line, Glance(adviser, state));
  const double best = std::ranges::max(ProspectsOf(info, state, line));
  const bool is_dead = line.proof.has_value()
                           ? line.ScoreByRule() == kDraw
                           : has_died && (best <= 1.0 / state.SidesIn() + kDeadEdge ||
                                          (state.IdleRounds() >= kRoundsToDiscountLead &&
                                           info.players > 2 && !IsBeyondEvaluation(line.score)));
  return is_dead ? std::optional(Offer{Offer::Kind::kDraw, *speaker}) : std::nullopt;
}

}  // namespace

absl::StatusOr<bool> AcceptsDraw(Analyst& analyst, const GameState& game, Player player) {
  ASSIGN_OR_RETURN(const Analysis analysis,
                   analyst.Analyze(game, {.limits = {.nodes = kAnswerNodes}}));
  const AnalysisLine& best = analysis.lines[0];
  if (!best.shares.empty()) {
    const Score edge = ShareOf(game, best, player) - kWholeShare / game.SidesIn();
    if (std::abs(edge) >= kClearShareEdge && game.IdleRounds() < kRoundsToDiscountLead)
      return edge < 0;
  } else if (const auto& proof = analysis.proof) {
    return proof->by_rule.value_or(proof->score()) >= kDraw;
  } else if (std::abs(best.score) >= kClearEdge) {
    return best.score > 0;
  }
  const auto pieces = std::ranges::count_if(
      game.Board().squares, [](const SquareView& square) { return square.piece.has_value(); });
  return pieces < kDeadBelowPieces || game.quiet_plies() >= kDeadAfterQuietPlies;
}

absl::StatusOr<std::optional<Offer>> ComputersOffer(Analyst& adviser, const VariantInfo& info,
                                                    const GameInProgress& game) {
  const bool people_are_in = !(game.humans() & game.state().PlayersIn()).empty();
  if (game.Result() || game.offer() || !game.has_begun() || (people_are_in && !game.IsHumansTurn()))
    return std::nullopt;
  ASSIGN_OR_RETURN(const std::optional<Offer> resignation, Resignation(adviser, info, game));
  return resignation.has_value() ? resignation : Draw(adviser, info, game);
}

}  // namespace crownhead
