#include "api/play/instinct.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ranges>

#include "search/score.h"
#include "search/tablebase/solved_ending.h"

namespace crownhead {
namespace {

constexpr int kOpeningMen = 10;  // For each player.
// An ending is plainly won against so few pieces, with so many times their worth.
constexpr int kFewPieces = 3;
constexpr double kPlainLead = 1.25;
constexpr Score kFarAhead = 200;

// Units of purpose.
constexpr double kCrowning = 2;
constexpr double kManMove = 0.5;
constexpr double kTowardCentre = 0.3;
constexpr double kStepNearer = 0.7;
constexpr int kMostStepsNearer = 2;
constexpr double kCapture = 1.5;
constexpr double kTradeWhenAhead = 2;
constexpr double kTakingBack = -2.5;

// In men, for each unit of purpose.
constexpr double kImpatienceWhenAhead = 0.12;
constexpr double kImpatiencePerRound = 0.03;
constexpr double kMostImpatience = 0.6;
constexpr int kPatientRounds = 1;
constexpr int kStalledRounds = 4;

// Keeps the last few points of a share, which are noise, from counting for much.
constexpr double kShareFloor = 30;

}  // namespace

Instinct::Instinct(const VariantInfo& info, const GameState& game)
    : info_(info),
      game_(game),
      side_(game.TeamOf(game.ToMove())),
      board_(game.Board()),
      balance_(BalanceOf(info, board_, side_)) {}

bool Instinct::IsStalled() const { return game_.IdleRounds() >= kStalledRounds; }

bool Instinct::IsOpening() const {
  return balance_.ours.men + balance_.theirs.men >= kOpeningMen * info_.players;
}

bool Instinct::IsAheadJustAboveTables() const {
  const auto& [ours, theirs] = balance_;
  return info_.tables != nullptr &&
         ours.pieces + theirs.pieces == tablebase::SolvedEnding::kPieces &&
         (ours.pieces > theirs.pieces || ours.worth > theirs.worth);
}

bool Instinct::IsPlainlyWon() const {
  return game_.SidesIn() == 2 && balance_.theirs.pieces <= kFewPieces &&
         balance_.ours.worth >= kPlainLead * balance_.theirs.worth;
}

double Instinct::Purpose(const AnalysisLine& line) const {
  const MoveView& move = line.moves[0];
  const SquareView& from = board_.squares[move.route.front()];
  const SquareView& to = board_.squares[move.route.back()];
  double purpose = move.crowning.empty() ? 0 : kCrowning;
  if (!move.captured.empty()) return purpose + kCapture;
  const bool is_trade = line.moves.size() > 1 && !line.moves[1].captured.empty();
  if (is_trade && IsFarAhead() && game_.Exchange(move) >= 0) purpose += kTradeWhenAhead;

  if (IsMan(info_, *from.piece)) {
    const auto off_centre = [middle = (board_.size - 1) / 2.0](const SquareView& square) {
      return std::abs(square.column - middle) + std::abs(square.row - middle);
    };
    return purpose + kManMove + kTowardCentre * (off_centre(from) - off_centre(to)) / 2;
  }
  if (TakesBack(move)) purpose += kTakingBack;
  return purpose + kStepNearer * std::clamp(StepsToEnemy(from) - StepsToEnemy(to),
                                            -kMostStepsNearer, kMostStepsNearer);
}

double Instinct::Impatience() const {
  const int idle_rounds = game_.IdleRounds() - kPatientRounds;
  // Among two sides, it is for the stronger to show something.
  if (game_.SidesIn() == 2 && balance_.ours.worth < balance_.theirs.worth) return 0;
  const double men =
      (IsFarAhead() ? kImpatienceWhenAhead : 0) + kImpatiencePerRound * std::max(idle_rounds, 0);
  return info_.man_worth * std::min(men, kMostImpatience);
}

double Instinct::Worth(const AnalysisLine& line) const {
  if (line.shares.empty() || IsBeyondEvaluation(line.score)) return line.score;
  // Log-odds, with the slope that a share has in an even game.
  const double share = ShareOf(game_, line, game_.ToMove());
  const double par = 1.0 / info_.sides;
  return kWholeShare * par * (1 - par) *
         std::log((share + kShareFloor) / (kWholeShare - share + kShareFloor));
}

bool Instinct::IsFarAhead() const {
  return IsPlainlyWon() ||
         balance_.ours.worth >= balance_.theirs.worth / (game_.SidesIn() - 1) + kFarAhead;
}

int Instinct::StepsToEnemy(const SquareView& from) const {
  int steps = board_.size;
  for (const SquareView& square : board_.squares) {
    if (!square.piece.has_value() || side_.contains(square.piece->owner)) continue;
    steps = std::min(
        steps, std::max(std::abs(square.column - from.column), std::abs(square.row - from.row)));
  }
  return steps;
}

// Whether it undoes the player's last move.
bool Instinct::TakesBack(const MoveView& move) const {
  const auto earlier = std::views::reverse(game_.played());
  const auto last = std::ranges::find(earlier, move.player, &MoveView::player);
  return last != earlier.end() && last->captured.empty() && last->crowning.empty() &&
         last->route.front() == move.route.back() && last->route.back() == move.route.front();
}

}  // namespace crownhead
