#include "tools/match/openings.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <random>
#include <string>
#include <unordered_set>
#include <utility>

#include "absl/random/distributions.h"
#include "engine/base/errors.h"

namespace crownhead::match {
namespace {

constexpr int kJudgeDepth = 8;
constexpr Score kMostBalanced = 15;
constexpr Score kLeastUnbalanced = 20;
constexpr Score kMostUnbalanced = 70;
// After this many rejections in a row, the openings are taken to have run out.
constexpr int kMaxAttempts = 5000;

class RandomOpener {
 public:
  RandomOpener(const GameState& start, int plies, Balance balance, uint64_t seed,
               std::unique_ptr<Analyst> judge, Score man_worth)
      : start_(start.Clone()),
        plies_(plies),
        balance_(balance),
        random_(seed),
        judge_(std::move(judge)),
        man_worth_(man_worth) {}

  std::unique_ptr<GameState> Next() {
    for (int attempt = 0; attempt < kMaxAttempts; ++attempt) {
      std::unique_ptr<GameState> game = PlayAtRandom();
      if (!game->Result() && seen_.insert(game->PositionText()).second && Suits(*game)) return game;
    }
    return nullptr;
  }

 private:
  std::unique_ptr<GameState> PlayAtRandom() {
    std::unique_ptr<GameState> game = start_->Clone();
    for (int ply = 0; ply < plies_; ++ply) {
      const std::vector<MoveView> moves = game->LegalMoves();
      if (moves.empty()) break;
      game = game->After(moves[absl::Uniform<size_t>(random_, 0, moves.size())]);
    }
    return game;
  }

  bool Suits(const GameState& game) {
    if (balance_ == Balance::kAny) return true;
    const absl::StatusOr<Analysis> analysis =
        judge_->Analyze(game, {.limits = {.depth = kJudgeDepth}, .prove = false});
    if (!analysis.ok()) return false;
    if (const std::optional<Proof>& proof = analysis->proof) {
      return (proof->outcome == Outcome::kDraw) == (balance_ == Balance::kBalanced);
    }
    const Score edge = std::abs(analysis->lines[0].score) * 100 / man_worth_;
    return balance_ == Balance::kBalanced ? edge <= kMostBalanced
                                          : edge >= kLeastUnbalanced && edge <= kMostUnbalanced;
  }

  std::unique_ptr<GameState> start_;
  int plies_;
  Balance balance_;
  std::mt19937_64 random_;
  std::unique_ptr<Analyst> judge_;
  Score man_worth_;
  std::unordered_set<std::string> seen_;
};

}  // namespace

absl::StatusOr<OpeningSource> RandomOpenings(const Variant& variant, const GameState& start,
                                             int plies, Balance balance, uint64_t seed) {
  ASSIGN_OR_RETURN(std::unique_ptr<Analyst> judge, variant.CreateAnalyst({.hash_megabytes = 2}));
  const auto opener = std::make_shared<RandomOpener>(start, plies, balance, seed, std::move(judge),
                                                     variant.info().man_worth);
  return [opener] { return opener->Next(); };
}

absl::StatusOr<OpeningSource> BallotOpenings(const Variant& variant, uint64_t seed) {
  if (variant.info().ballot.empty()) return BadInput(variant.info().name, " has no ballot");
  std::vector<std::unique_ptr<GameState>> games;
  for (const std::string_view moves : variant.info().ballot) {
    RETURN_IF_ERROR(games.emplace_back(variant.NewGame())->PlayAll(moves));
  }
  std::ranges::shuffle(games, std::mt19937_64(seed));
  return ListedOpenings(std::move(games));
}

OpeningSource ListedOpenings(std::vector<std::unique_ptr<GameState>> games) {
  const auto list = std::make_shared<std::vector<std::unique_ptr<GameState>>>(std::move(games));
  return [list, next = size_t{0}]() mutable {
    return next < list->size() ? (*list)[next++]->Clone() : nullptr;
  };
}

}  // namespace crownhead::match
