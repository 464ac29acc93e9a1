#include "api/study/findings.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <memory>

#include "engine/base/errors.h"

namespace crownhead::study {
namespace {

// Each round may use this much of the whole effort, so that what is easy is done quickly.
constexpr std::array kRounds = {1.0 / 512, 1.0 / 64, 1.0 / 8, 1.0};
// Of a round: for the search that guides the prover, and for its opinion if another is expected.
constexpr double kGuidingPart = 0.1;
constexpr double kSecondOpinionPart = 0.15;
// For the search that ranks all the moves, and for either if only the search can prove a win.
constexpr double kRankingPart = 0.25;
constexpr double kUnaidedPart = 0.6;
// Of the score that is won half the time. Best play wins more than that.
constexpr double kLikelyWin = 0.75;

bool RuleMayIntervene(const std::optional<Proof>& proof) {
  return proof.has_value() && proof->rule_may_intervene;
}

// A draw rule can only turn a win or a loss into a draw.
Bounds BoundsOf(const std::optional<Proof>& proof, bool may_be_drawn) {
  if (!proof.has_value()) return {};
  const Outcome outcome = OutcomeOf(proof->by_rule.value_or(proof->score()));
  if (!may_be_drawn) return {outcome, outcome};
  return {std::min(outcome, Outcome::kDraw), std::max(outcome, Outcome::kDraw)};
}

void Narrow(Bounds& bounds, Bounds more) {
  bounds = {std::max(bounds.least, more.least), std::min(bounds.most, more.most)};
}

auto FindMove(Findings& findings, const MoveView& move) {
  return std::ranges::find(findings.moves, move.text,
                           [](const MoveFindings& found) { return found.move.text; });
}

void Learn(const VariantInfo& info, const GameState& game, const Analysis& analysis,
           Findings& findings) {
  // Straight after progress a table's word is taken, unless it doubts the best move too, as it does
  // where some endings get only a few moves.
  const bool is_doubted = RuleMayIntervene(analysis.proof) &&
                          (game.quiet_plies() > 0 || RuleMayIntervene(analysis.lines[0].proof));
  Narrow(findings.bounds, BoundsOf(analysis.proof, is_doubted));
  if (analysis.proof.has_value()) findings.source = analysis.proof->source;
  findings.likely = LikelyOutcome(info, analysis.lines[0]);
  for (auto place = findings.moves.begin(); const AnalysisLine& line : analysis.lines) {
    const auto found = FindMove(findings, line.moves[0]);
    Narrow(found->bounds, BoundsOf(line.proof, is_doubted || RuleMayIntervene(line.proof)));
    found->likely = LikelyOutcome(info, line);
    std::rotate(place++, found, found + 1);
  }
}

// Tries to move the bounds to `outcome`, the mover's half first.
void TryOutcome(Effort& effort, const GameState& game, Outcome outcome, double part,
                Findings& findings) {
  Bounds& bounds = findings.bounds;
  const double end = effort.spent() + part;
  if (bounds.allows(outcome) && bounds.least < outcome) {
    const auto attempt = effort.Prove(game, GoalOfReaching(game.ToMove(), outcome),
                                      bounds.most > outcome && end < 1 ? part / 2 : part);
    if (attempt.is_proved())
      bounds.least = FindMove(findings, *attempt.move)->bounds.least = outcome;
  }
  if (bounds.allows(outcome) && bounds.most > outcome) {
    const Outcome better = outcome == Outcome::kLoss ? Outcome::kDraw : Outcome::kWin;
    if (effort.Prove(game, GoalOfDenying(game, game.ToMove(), better), end - effort.spent())
            .is_proved())
      bounds.most = outcome;
  }
}

std::vector<MoveView> MovesWhere(const Findings& findings, bool (*suits)(Bounds, Outcome)) {
  std::vector<MoveView> moves;
  for (const MoveFindings& found : findings.moves) {
    if (findings.bounds.outcome() && suits(found.bounds, findings.bounds.least))
      moves.push_back(found.move);
  }
  return moves;
}

bool IsUndecided(Bounds move, Outcome outcome) {
  return move.least < outcome && move.most >= outcome;
}

// Tries the undecided moves that seem to keep the outcome, or else those that seem not to.
void TryMoves(Effort& effort, const GameState& game, bool seem_to_keep, double part,
              Findings& findings) {
  const Outcome outcome = findings.bounds.least;
  const auto is_wanted = [&](const MoveFindings& found) {
    return IsUndecided(found.bounds, outcome) && (found.likely >= outcome) == seem_to_keep;
  };
  const double end = std::min(effort.spent() + part, 1.0);
  auto left = static_cast<double>(std::ranges::count_if(findings.moves, is_wanted));
  for (MoveFindings& found : findings.moves) {
    if (!is_wanted(found)) continue;
    const proof::Goal goal = seem_to_keep ? GoalOfReaching(game.ToMove(), outcome)
                                          : GoalOfDenying(game, game.ToMove(), outcome);
    const proof::Status status =
        effort.Prove(*game.After(found.move), goal, (end - effort.spent()) / left--).status;
    if (status == proof::Status::kGivenUp) {
      found.likely = seem_to_keep ? Outcome::kLoss : outcome;
    } else if (status == proof::Status::kProved && seem_to_keep) {
      found.bounds.least = outcome;
    } else if (status == proof::Status::kProved) {
      found.bounds.most = outcome == Outcome::kWin ? Outcome::kDraw : Outcome::kLoss;
    }
  }
}

}  // namespace

std::string_view Name(Outcome outcome) {
  constexpr std::array<std::string_view, 3> kNames = {"loss", "draw", "win"};
  return kNames[static_cast<size_t>(outcome)];
}

Outcome LikelyOutcome(const VariantInfo& info, const AnalysisLine& line) {
  if (line.proof.has_value()) return OutcomeOf(line.ScoreByRule());
  const double least_win =
      info.players == 2 ? kLikelyWin * info.chances.even_win : kWholeShare / 4.0;
  return std::abs(line.score) >= least_win ? OutcomeOf(line.score) : Outcome::kDraw;
}

proof::Goal GoalOfReaching(Player player, Outcome outcome) {
  return {player, /*draw_suffices=*/outcome == Outcome::kDraw};
}

proof::Goal GoalOfDenying(const GameState& game, Player player, Outcome outcome) {
  const PlayerSet others = game.PlayersIn() - game.TeamOf(player);
  return {std::countr_zero(others.bits()), /*draw_suffices=*/outcome == Outcome::kWin};
}

std::vector<MoveView> Findings::Keys() const {
  return MovesWhere(*this, [](Bounds move, Outcome outcome) { return move.least >= outcome; });
}

std::vector<MoveView> Findings::Undecided() const { return MovesWhere(*this, IsUndecided); }

absl::StatusOr<Findings> FindOutcome(Effort& effort, const VariantInfo& info, const GameState& game,
                                     std::optional<Outcome> expected) {
  Findings findings;
  if (const std::optional<GameResult> result = game.Result()) {
    findings.likely = result->winners.empty()                   ? Outcome::kDraw
                      : result->winners.contains(game.ToMove()) ? Outcome::kWin
                                                                : Outcome::kLoss;
    findings.bounds = {findings.likely, findings.likely};
    return findings;
  }
  for (MoveView& move : game.LegalMoves()) findings.moves.push_back({std::move(move)});
  for (const double round : kRounds) {
    ASSIGN_OR_RETURN(
        const Analysis analysis,
        effort.Search(game, round * (effort.has_prover() ? kGuidingPart : kUnaidedPart)));
    Learn(info, game, analysis, findings);
    const Bounds& bounds = findings.bounds;
    const Outcome opinion = std::clamp(findings.likely, bounds.least, bounds.most);
    // A search that sees the end knows better than any book.
    if (!expected || !bounds.allows(*expected) || IsBeyondEvaluation(analysis.lines[0].score)) {
      TryOutcome(effort, game, opinion, round, findings);
    } else {
      if (opinion != expected)
        TryOutcome(effort, game, opinion, kSecondOpinionPart * round, findings);
      TryOutcome(effort, game, *expected, round, findings);
    }
    if (bounds.outcome().has_value() || effort.spent() == 1) break;
  }
  findings.likely = std::clamp(findings.likely, findings.bounds.least, findings.bounds.most);
  return findings;
}

absl::Status FindKeys(Effort& effort, const VariantInfo& info, const GameState& game,
                      double refuting_part, Findings& findings) {
  for (const double round : kRounds) {
    if (findings.Undecided().empty()) break;
    const double part = round * refuting_part;
    ASSIGN_OR_RETURN(
        const Analysis analysis,
        effort.Search(game, part * (effort.has_prover() ? kRankingPart : kUnaidedPart), kAllLines));
    Learn(info, game, analysis, findings);
    TryMoves(effort, game, /*seem_to_keep=*/true, round / 2, findings);
    TryMoves(effort, game, /*seem_to_keep=*/false, part, findings);
  }
  if (!findings.Undecided().empty()) TryMoves(effort, game, /*seem_to_keep=*/true, 1, findings);
  findings.likely = std::clamp(findings.likely, findings.bounds.least, findings.bounds.most);
  return absl::OkStatus();
}

}  // namespace crownhead::study
