#include "tools/train/super/trainee.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/base/errors.h"
#include "eval/super_checkers/weights_file.h"
#include "search/multiplayer/super_checkers_search.h"
#include "tools/train/super/examples.h"
#include "tools/train/super/fitter.h"
#include "tools/train/super/self_play.h"

namespace crownhead::train {
namespace {

using super_checkers::Network;

template <class Rules>
class SuperTrainee final : public Trainee {
 public:
  static absl::StatusOr<std::unique_ptr<Trainee>> Create(const Origin& origin) {
    auto trainee = std::make_unique<SuperTrainee>();
    trainee->game_ = origin.game;
    if (origin.blank_seed.has_value()) {
      trainee->network_ = BlankNetwork(*origin.blank_seed);
    } else if (!origin.weights.empty()) {
      ASSIGN_OR_RETURN(trainee->network_,
                       super_checkers::ParseWeights(origin.weights, origin.game));
    }
    return trainee;
  }

  SelfPlayer NewPlayer(const Limits& limits) const override {
    const auto table = std::make_shared<TranspositionTable>(TranspositionTable::Create(1).value());
    return [this, limits, table](uint64_t seed) {
      table->Clear();
      SuperCheckersSearch<Rules> search(*table, 1, BestCpuLevel(),
                                        super_checkers::NetworkEvaluator<Rules>(network_));
      return PlayItself<G>(search, limits, seed);
    };
  }

  absl::StatusOr<std::string> Fit(std::span<const LoggedGame> games, const FitOptions& options,
                                  const FitListener& progress) const override {
    std::vector<Episode> episodes;
    for (const LoggedGame& game : games) {
      ASSIGN_OR_RETURN(episodes.emplace_back(), Replay<Rules>(game));
    }
    if (episodes.size() < 2) return BadInput("there are too few games to learn from");
    return FormatWeights(train::Fit(network_, episodes, G::kSides, options, progress), game_);
  }

 private:
  using G = super_checkers::SuperCheckers<Rules>;

  std::string game_;
  Network network_ = ShippedNetwork(Rules());
};

}  // namespace

absl::StatusOr<std::unique_ptr<Trainee>> NewSuperTrainee(const Origin& origin, int sides) {
  return sides == 2 ? SuperTrainee<super_checkers::PartnerRules>::Create(origin)
                    : SuperTrainee<super_checkers::SoloRules>::Create(origin);
}

}  // namespace crownhead::train
