#include "tools/train/super/examples.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>
#include <random>
#include <utility>

#include "engine/base/errors.h"
#include "engine/super_checkers/game.h"
#include "eval/super_checkers/evaluator.h"
#include "search/shares.h"

namespace crownhead::super_checkers {
namespace {

// Each ply moves a target this much towards a draw. Without it a won position would be worth as
// much as any other, and the winner would have no reason to close in.
constexpr float kDiscountPerPly = 0.0005F;
// Neighbouring positions teach much the same, so most are left out unless games are scarce.
constexpr uint64_t kKeepOneIn = 3;
constexpr double kDefaultHorizon = 12;

using Target = std::array<float, kPlayers>;

template <class G>
void MoveTowards(const Shares<G>& shares, float part, Target& target) {
  for (int side = 0; side < G::kSides; ++side)
    target[side] += part * (static_cast<float>(shares[side]) / kWholeShare - target[side]);
}

// How much of a target is what was seen in the next so many plies.
float Trust(int plies, const train::FitOptions& options) {
  return static_cast<float>(1 - std::exp(-plies / options.horizon.value_or(kDefaultHorizon)));
}

// A score is of the mover's side alone, and stands for the whole round.
template <class G>
void MoveTowardsScore(const PositionOf<G>& position, Score score, const train::FitOptions& options,
                      Target& target) {
  const Score share = std::clamp<Score>(kWholeShare / SidesIn<G>(position) + score, 0, kWholeShare);
  float& own = target[SideOf<G>(position.ToMove())];
  own += Trust(G::PlayersIn(position).size(), options) *
         (static_cast<float>(share) / kWholeShare - own);
}

// Each side's own search is a little too hopeful.
Target AddingUpToOne(Target target) {
  const float total = std::reduce(target.begin(), target.end());
  for (float& share : target) share = total > 0 ? share / total : 0;
  return target;
}

}  // namespace

template <class Rules>
absl::Status AddExamples(const train::LoggedGame& game, const Weights& teacher,
                         super_tables::Library& tables, const train::FitOptions& options,
                         std::vector<Example>& examples) {
  using G = SuperCheckers<Rules>;
  using Kind = train::LoggedMove::Kind;
  ASSIGN_OR_RETURN(History<G> history, game.Replay<G>(G::Start()));
  EitherEvaluator<Rules> evaluator(teacher, BestCpuLevel());
  Target target{};
  const Position<Rules> last = history.position();
  if (history.End().has_value()) {
    MoveTowards<G>(EqualShares<G>(G::PlayersIn(last)), 1, target);
  } else if (const std::optional<Score> known = tables.Find(last)) {
    MoveTowards<G>(SharesOf<G>(last, OutcomeOf(*known)), 1, target);
  } else {
    MoveTowards<G>(evaluator.Evaluate(last), 1, target);
  }

  std::vector<Position<Rules>> positions(game.moves.size());
  for (size_t ply = positions.size(); ply-- > 0; positions[ply] = history.position())
    history.Undo();
  std::vector<bool> is_kept;
  is_kept.reserve(positions.size());
  std::mt19937_64 random(game.seed);
  std::mt19937_64 for_captures(~game.seed);
  for (const Position<Rules>& position : positions)
    is_kept.push_back((G::MustCapture(position) ? for_captures : random)() % kKeepOneIn == 0);

  // What follows a random move says nothing of the positions before it.
  bool is_cut = false;
  const float trust = Trust(1, options);
  const bool follows_scores =
      options.fine_tunes &&
      std::ranges::count(game.moves, Kind::kSearched, &train::LoggedMove::kind) > 0;
  for (size_t ply = positions.size(); ply-- > 0;) {
    const Position<Rules>& position = positions[ply];
    const train::LoggedMove& move = game.moves[ply];
    const bool is_quiet = !G::MustCapture(position);
    is_cut |= move.kind == Kind::kIgnored;
    MoveTowards<G>(EqualShares<G>(G::PlayersIn(position)), kDiscountPerPly, target);
    if (is_quiet && is_cut) MoveTowards<G>(evaluator.Evaluate(position), 1, target);
    const bool is_chosen = move.kind == Kind::kSearched;
    if (follows_scores && is_chosen) MoveTowardsScore<G>(position, move.score, options, target);
    if ((options.fine_tunes || is_kept[ply]) && (is_quiet || is_chosen)) {
      examples.push_back({position, is_quiet ? AddingUpToOne(target) : Target(),
                          is_chosen ? move.index : Example::kNoMove});
    }
    if (is_quiet && !std::exchange(is_cut, false) && !follows_scores)
      MoveTowards<G>(evaluator.Evaluate(position), trust, target);
  }
  return absl::OkStatus();
}

template absl::Status AddExamples<SoloRules>(const train::LoggedGame&, const Weights&,
                                             super_tables::Library&, const train::FitOptions&,
                                             std::vector<Example>&);
template absl::Status AddExamples<PartnerRules>(const train::LoggedGame&, const Weights&,
                                                super_tables::Library&, const train::FitOptions&,
                                                std::vector<Example>&);

}  // namespace crownhead::super_checkers
