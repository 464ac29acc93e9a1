#include "tools/train/checkers/trainee.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/base/errors.h"
#include "eval/checkers/weights_file.h"
#include "platform/folder_store.h"
#include "search/tablebase/built_in.h"
#include "search/tablebase/library.h"
#include "tools/train/checkers/examples.h"
#include "tools/train/checkers/fitter.h"
#include "tools/train/checkers/self_play.h"

namespace crownhead::train {
namespace {

constexpr double kDefaultHorizon = 6;
constexpr uint64_t kHeldOutOneIn = 32;

template <class Rules>
class CheckersTrainee final : public Trainee {
 public:
  static absl::StatusOr<std::unique_ptr<Trainee>> Create(
      const Origin& origin, const std::filesystem::path& table_folder) {
    auto trainee = std::make_unique<CheckersTrainee>();
    trainee->is_blank_ = origin.blank_seed.has_value();
    if (origin.blank_seed.has_value()) {
      trainee->network_ = checkers::BlankNetwork(*origin.blank_seed);
    } else if (!origin.weights.empty()) {
      ASSIGN_OR_RETURN(const auto weights, checkers::ParseWeights(origin.weights, kName));
      trainee->network_ = weights->network;
    }
    ASSIGN_OR_RETURN(
        trainee->library_,
        tablebase::Library::Open(kName, {tablebase::BuiltInTables(), FolderStore(table_folder)}));
    return trainee;
  }

  SelfPlayer NewPlayer(const Limits& limits) const override {
    const auto player = std::make_shared<checkers::SelfPlayer<Rules>>(
        is_blank_ ? nullptr : &network_, *library_, limits);
    return [player](uint64_t seed) { return player->Play(seed); };
  }

  absl::StatusOr<std::string> Fit(std::span<const LoggedGame> games, const FitOptions& options,
                                  const FitListener& progress) const override {
    std::vector<checkers::Example> examples;
    std::vector<checkers::Example> held_out;
    checkers::Record record;
    // Going by the seed keeps a game held out in every generation that reads it.
    for (const LoggedGame& game : games) {
      RETURN_IF_ERROR(checkers::AddExamples<Rules>(
          game, options.horizon.value_or(kDefaultHorizon),
          game.seed % kHeldOutOneIn == 0 ? held_out : examples, record));
    }
    if (examples.empty() || held_out.empty())
      return BadInput("there are too few games to learn from");
    const ChanceCurve curve = record.FitCurve();
    return checkers::FormatWeights(
        {checkers::Fit(network_, examples, held_out, options, progress),
         static_cast<int16_t>(curve.even_win), static_cast<int16_t>(curve.spread)},
        kName);
  }

 private:
  static constexpr std::string_view kName = Rules::kName;

  checkers::Network network_ = ShippedWeights(Rules()).network;
  std::unique_ptr<tablebase::Library> library_;
  bool is_blank_ = false;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Trainee>> NewCheckersTrainee(
    const Origin& origin, const std::filesystem::path& table_folder) {
  return origin.game == checkers::FlyingRules::kName
             ? CheckersTrainee<checkers::FlyingRules>::Create(origin, table_folder)
             : CheckersTrainee<checkers::EnglishRules>::Create(origin, table_folder);
}

}  // namespace crownhead::train
