#include "api/review/grading.h"

#include <algorithm>
#include <cmath>

namespace crownhead::review {
namespace {

// With two sides, where turning a draw into a loss costs 0.5.
constexpr double kInaccuracy = 0.06;
constexpr double kMistake = 0.13;
constexpr double kBlunder = 0.28;
// Accuracy falls by a factor of e with this much loss a move.
constexpr double kAccuracyScale = 0.08;
// A side is winning once it has come this far from its even share towards the whole.
constexpr double kWinning = 0.5;
// A slide into a loss is traced back until the winner's lead is less than this.
constexpr double kLevel = 0.1;
// Chances that only a win does justice to.
constexpr double kAsGoodAsWon = 0.95;

// With more sides, each has less to lose.
double Scaled(double loss, int sides) { return loss * sides / 2; }

double Lead(const Appraisal& appraisal, int side) {
  const double even = 1 / static_cast<double>(appraisal.prospects.size());
  return (appraisal.prospects[side] - even) / (1 - even);
}

}  // namespace

std::optional<int> Leader(const Appraisal& appraisal) {
  const auto side =
      static_cast<int>(std::ranges::max_element(appraisal.prospects) - appraisal.prospects.begin());
  return Lead(appraisal, side) >= kWinning ? std::optional(side) : std::nullopt;
}

Grade GradeOf(double loss, int sides) {
  loss = Scaled(loss, sides);
  if (loss < kInaccuracy) return Grade::kSound;
  return loss < kMistake ? Grade::kInaccuracy : loss < kBlunder ? Grade::kMistake : Grade::kBlunder;
}

Grade GradeBeyondDoubt(double loss, double doubt, int sides) {
  return Scaled(loss, sides) < kInaccuracy + doubt ? Grade::kSound : GradeOf(loss, sides);
}

double AccuracyOf(double mean_loss, int sides) {
  return 100 * std::exp(-Scaled(mean_loss, sides) / kAccuracyScale);
}

// Players resign long before a search sees why, so a level position contradicts no result.
bool Contradicts(const Appraisal& end, const Prospects& recorded) {
  if (end.proof.has_value()) return end.prospects != recorded;
  if (recorded.size() > 2) return false;
  const int leader = end.prospects[0] > end.prospects[1] ? 0 : 1;
  return end.prospects[leader] >= kAsGoodAsWon && recorded[leader] < 1;
}

std::vector<PlayerSummary> Summarize(std::span<const ReviewedMove> moves, int players, int sides) {
  std::vector<PlayerSummary> summaries(players);
  for (Player player = 0; PlayerSummary& summary : summaries) {
    double loss = 0;
    int graded = 0;
    for (const ReviewedMove& move : moves) {
      if (move.move.player != player) continue;
      ++summary.moves[static_cast<int>(move.grade)];
      graded += move.grade != Grade::kUngraded;
      loss += move.loss;
    }
    if (graded > 0) summary.accuracy = AccuracyOf(loss / graded, sides);
    ++player;
  }
  return summaries;
}

// A game seldom tips over on the move that did the damage, so this finds where it tipped for the
// last time, and then the worst error on the way there.
std::optional<size_t> FindTurningPoint(std::span<const ReviewedMove> moves, int sides) {
  if (moves.empty()) return std::nullopt;
  const std::optional<int> winner = Leader(moves.back().after);
  size_t end = moves.size();
  while (end > 0 && Leader(moves[end - 1].before) == winner) --end;
  if (end == 0) return std::nullopt;
  const std::optional<int> robbed = Leader(moves[end - 1].before);

  std::optional<size_t> worst;
  for (size_t i = end; i-- > 0;) {
    const ReviewedMove& move = moves[i];
    const int side = move.move.player % sides;
    const bool is_to_blame =
        move.is_error() && (winner.has_value() ? side != winner : side == robbed);
    if (is_to_blame && move.proof().has_value()) return i;
    if (is_to_blame && (!worst.has_value() || move.loss > moves[*worst].loss)) worst = i;
    if (winner.has_value() ? Lead(move.before, *winner) < kLevel : Leader(move.before) == robbed)
      break;
  }
  return worst;
}

}  // namespace crownhead::review
