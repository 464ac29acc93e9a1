#include "tools/train/trainer.h"

#include <algorithm>
#include <mutex>
#include <string_view>

#include "engine/base/errors.h"
#include "engine/base/parallel.h"
#include "tools/train/checkers/trainee.h"
#include "tools/train/super/trainee.h"

namespace crownhead::train {
namespace {

template <class Trainee>
class TypedTrainer final : public Trainer {
 public:
  static absl::StatusOr<std::unique_ptr<Trainer>> Load(std::string_view game,
                                                       const Origin& origin) {
    auto trainer = std::make_unique<TypedTrainer>();
    RETURN_IF_ERROR(trainer->trainee_.Load(trainer->game_ = game, origin));
    return trainer;
  }

  absl::Status Play(std::span<const uint64_t> seeds, const Limits& limits, int threads,
                    const std::function<absl::Status(const LoggedGame&)>& keep) const override {
    std::mutex mutex;  // Guards `keep` and the status.
    absl::Status status;
    WorkQueue queue(seeds.size(), 1);
    queue.Share(threads, [&](int /*thread*/) {
      TranspositionTable table = TranspositionTable::Create(1).value();
      while (const std::optional<WorkQueue::Run> run = queue.Next()) {
        table.Clear();
        const LoggedGame game = trainee_.Play(seeds[run->first], limits, table);
        const std::lock_guard lock(mutex);
        if (status.ok()) status = keep(game);
        if (!status.ok()) return;
      }
    });
    return status;
  }

  absl::StatusOr<std::string> Fit(std::vector<LoggedGame> games,
                                  const FitOptions& options) const override {
    // Threads and shards finish games in any order, which must not change the fit.
    std::ranges::sort(games, {}, &LoggedGame::seed);
    // Going by the seed keeps a game held out in every generation that reads it.
    const auto holds_out = [](const LoggedGame& game) {
      return game.seed % Trainee::kHeldOutOneIn == 0;
    };
    const bool holds_out_first = std::ranges::none_of(games, holds_out);
    typename Trainee::Examples examples;
    for (const LoggedGame& game : games) {
      RETURN_IF_ERROR(trainee_.Add(
          game, options, holds_out_first ? &game == games.data() : holds_out(game), examples));
    }
    if (examples.learned.empty() || examples.held_out.empty())
      return BadInput("there are too few games to learn from");
    return FormatWeights(trainee_.Fit(examples, options), game_);
  }

 private:
  std::string_view game_;
  Trainee trainee_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Trainer>> Trainer::Create(const VariantInfo& info,
                                                         const Origin& origin) {
// NOLINTBEGIN(bugprone-macro-parentheses): its argument is a type.
#define CROWNHEAD_LOAD(Rules)                                                   \
  if (info.training == Training::kCheckersNetwork && info.name == Rules::kName) \
    return TypedTrainer<checkers::Trainee<Rules>>::Load(info.name, origin);
  CROWNHEAD_FOR_EACH_CHECKERS_RULES(CROWNHEAD_LOAD)
#undef CROWNHEAD_LOAD
  // NOLINTEND(bugprone-macro-parentheses)
  if (info.training != Training::kSuperNetwork)
    return BadInput(info.name, " has no network to train");
  using Solo = TypedTrainer<super_checkers::Trainee<super_checkers::SoloRules>>;
  using Partners = TypedTrainer<super_checkers::Trainee<super_checkers::PartnerRules>>;
  return (info.sides == info.players ? Solo::Load : Partners::Load)(info.name, origin);
}

}  // namespace crownhead::train
