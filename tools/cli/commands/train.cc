// The steps of training: `selfplay`, `fit` and `calibrate`.

#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_format.h"
#include "api/json.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "platform/folder_store.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/terminal/progress_bar.h"
#include "tools/train/checkers/calibration.h"
#include "tools/train/game_log.h"
#include "tools/train/trainer.h"

namespace crownhead::cli {
namespace {

bool HasChances(const VariantInfo& info) { return info.training == Training::kCheckersNetwork; }

constexpr std::string_view kUsualGame = "super";
constexpr Flag kTrainedGameFlag = GameFlag<HasNetwork>("Which game: {}. Default: super.");
constexpr Flag kStartFlag = WithHelp(
    kWeightsFlag,
    "The network: a file, or 'blank' for one that knows nothing. Default: the program's own.");
constexpr Flag kLogFlag = {"log", "FILE", "The self-play log. Required."};
constexpr Flag kOwnLogFlag = OutputFlag(kLogFlag.name, kLogFlag.help);
constexpr Flag kGamesFlag = {"games", "N",
                             "How many games, in all shards together. Default: 1000."};
constexpr Flag kQuickFlag = {
    "quick", "", "In Super Checkers, choose each move with no search, at a tenth of the cost."};
constexpr Flag kOutFlag = OutputFlag("out", "Where to write the weights. Required.");
constexpr Flag kEpochsFlag = {"epochs", "N", "Passes over the games. Default: 4."};
constexpr Flag kHorizonFlag = {
    "horizon", "PLIES",
    "How far ahead a position's target is taken from. Default: 6, or 12 with four players."};
constexpr Flag kFineTuneFlag = {
    "fine-tune", "", "Take small steps, as suits a good network and a few well-played games."};

constexpr uint64_t kDefaultNodes = 500;
constexpr int kDefaultGames = 1000;
constexpr int kMostGames = 1'000'000'000;

absl::StatusOr<std::unique_ptr<train::Trainer>> ReadTrainer(const VariantInfo& info,
                                                            const Arguments& arguments,
                                                            uint64_t seed) {
  if (!HasNetwork(info)) return UsageError(info.name, " has no network to train");
  train::Origin origin;
  if (arguments.Text(kStartFlag) == "blank") {
    origin.blank_seed = seed;
  } else {
    ASSIGN_OR_RETURN(origin.weights, ReadWeights(arguments));
  }
  if (HasTables(info)) {
    ASSIGN_OR_RETURN(const auto folder, ReadExistingTableFolder(arguments));
    origin.tables = FolderStore(folder);
  }
  return train::Trainer::Create(info, origin);
}

absl::Status RunSelfPlay(const Arguments& arguments, const Console& console) {
  if (!arguments.Has(kLogFlag)) return UsageError("selfplay needs --log FILE");
  ASSIGN_OR_RETURN(const uint64_t seed, ReadSeed(arguments));
  ASSIGN_OR_RETURN(const Shard shard, ReadShard(arguments));
  ASSIGN_OR_RETURN(const auto games, arguments.Integer(kGamesFlag, 1, kMostGames));
  ASSIGN_OR_RETURN(const auto threads,
                   arguments.Integer(kThreadsFlag, 1, EngineOptions::kMaxThreads));
  ASSIGN_OR_RETURN(Limits limits, ReadLimits(arguments));
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments, kUsualGame));
  if (!arguments.Has(kQuickFlag)) {
    if (limits.empty()) limits.nodes = kDefaultNodes;
  } else if (!limits.empty() || variant->info().training != Training::kSuperNetwork) {
    return UsageError("--quick is for Super Checkers, and takes no limit");
  }

  ASSIGN_OR_RETURN(const auto trainer, ReadTrainer(variant->info(), arguments, seed));
  std::unordered_set<uint64_t> played;
  const auto note = [&played](std::string_view line) {
    const std::optional<train::LoggedGame> game = train::ParseGame(line);
    if (game.has_value()) played.insert(game->seed);
    return game.has_value();
  };
  ASSIGN_OR_RETURN(Journal log, Journal::Open(*arguments.Text(kLogFlag),
                                              train::LogOf(variant->info().name), note));
  std::vector<uint64_t> seeds;
  std::mt19937_64 random(seed);
  for (int index = 0; index < games.value_or(kDefaultGames); ++index) {
    if (const uint64_t own = random(); shard.Holds(index) && !played.contains(own))
      seeds.push_back(own);
  }
  arguments.WarnOfIdleFlags(console);
  terminal::ProgressBar bar(console, std::ssize(seeds));
  int64_t done = 0;
  RETURN_IF_ERROR(trainer->Play(seeds, limits, threads.value_or(CoreCount()),
                                [&](const train::LoggedGame& game) {
                                  bar.Show(++done, "");
                                  return log.Append(FormatGame(game));
                                }));
  bar.Erase();
  if (arguments.Has(kJsonFlag)) {
    WriteJson(console.out, {{"games", seeds.size()}, {"seed", seed}});
  } else {
    console.out << "Played " << Counted(std::ssize(seeds), "game", "games") << " with seed " << seed
                << ".\n";
  }
  return absl::OkStatus();
}

void PrintProgress(const train::FitProgress& now, const Arguments& arguments,
                   const Console& console) {
  if (arguments.Has(kJsonFlag)) {
    WriteJson(console.out, {{"epoch", now.epoch},
                            {"move_loss", now.move_loss ? Json(*now.move_loss) : Json()},
                            {"held_out_loss", now.held_out_loss},
                            {"level_loss", now.level_loss},
                            {"positions", now.positions}});
    return;
  }
  if (now.epoch == 0)
    console.out << "Learning from " << WithCommas(now.positions) << " positions.\n";
  console.out << absl::StreamFormat(
                     "Epoch %d: held-out loss %#.4g, against %#.4g for a level guess%s\n",
                     now.epoch, now.held_out_loss, now.level_loss,
                     now.move_loss ? absl::StrFormat("; %#.4g on the moves", *now.move_loss) : "")
              << std::flush;
}

absl::StatusOr<std::vector<train::LoggedGame>> ReadLog(const VariantInfo& info,
                                                       const Arguments& arguments) {
  std::vector<train::LoggedGame> games;
  RETURN_IF_ERROR(Journal::Read(*arguments.Text(kLogFlag), train::LogOf(info.name),
                                [&games](std::string_view line) {
                                  std::optional<train::LoggedGame> game = train::ParseGame(line);
                                  if (!game.has_value()) return false;
                                  games.push_back(*std::move(game));
                                  return true;
                                }));
  return games;
}

absl::Status RunFit(const Arguments& arguments, const Console& console) {
  if (!arguments.Has(kLogFlag) || !arguments.Has(kOutFlag))
    return UsageError("fit needs --log FILE and --out FILE");
  train::FitOptions options;
  ASSIGN_OR_RETURN(options.seed, ReadSeed(arguments));
  ASSIGN_OR_RETURN(const auto epochs, arguments.Integer(kEpochsFlag, 1, 1000));
  ASSIGN_OR_RETURN(const auto horizon, arguments.Integer(kHorizonFlag, 1, 1'000'000));
  options.epochs = epochs.value_or(options.epochs);
  options.horizon = horizon;
  options.fine_tunes = arguments.Has(kFineTuneFlag);
  options.progress = [&](const train::FitProgress& now) { PrintProgress(now, arguments, console); };

  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments, kUsualGame));
  ASSIGN_OR_RETURN(const auto trainer, ReadTrainer(variant->info(), arguments, options.seed));
  // Opened first, so that no work is done for a file that cannot be written.
  Draft out(*arguments.Text(kOutFlag));
  RETURN_IF_ERROR(out.Append(""));
  ASSIGN_OR_RETURN(std::vector<train::LoggedGame> games, ReadLog(variant->info(), arguments));
  const absl::StatusOr<std::string> weights = trainer->Fit(std::move(games), options);
  if (!weights.ok()) return WithContext(weights.status(), QuotePath(*arguments.Text(kLogFlag)));
  return out.Commit(*weights);
}

Json ForecastsJson(const std::vector<checkers::Forecast>& rows) {
  Json json = Json::array();
  for (const checkers::Forecast& row : rows) {
    json.push_back({{"least", row.least},
                    {"most", row.most},
                    {"positions", row.positions},
                    {"expected", ChancesJson(row.expected)},
                    {"observed", ChancesJson(row.observed)}});
  }
  return json;
}

void PrintForecasts(std::string_view heading, const std::vector<checkers::Forecast>& rows,
                    const Console& console) {
  const auto text = [](const Chances& chances) {
    return absl::StrFormat("%5.1f %5.1f %5.1f", 100 * chances.win, 100 * chances.draw,
                           100 * chances.loss);
  };
  console.out << absl::StreamFormat("\n%-10s %10s   %17s   %17s\n", heading, "positions",
                                    "expected", "observed");
  for (const checkers::Forecast& row : rows) {
    console.out << absl::StreamFormat("%3d to %3d %10s   %s   %s\n", row.least, row.most,
                                      WithCommas(row.positions), text(row.expected),
                                      text(row.observed));
  }
}

absl::Status RunCalibrate(const Arguments& arguments, const Console& console) {
  if (!arguments.Has(kLogFlag) || !arguments.Has(kOutFlag))
    return UsageError("calibrate needs --log FILE and --out FILE");
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  const VariantInfo& info = variant->info();
  if (!HasChances(info)) return UsageError(info.name, " has no chances to fit");
  ASSIGN_OR_RETURN(const std::string weights, ReadWeights(arguments));
  ASSIGN_OR_RETURN(const std::vector<train::LoggedGame> games, ReadLog(info, arguments));
  ASSIGN_OR_RETURN(const checkers::Calibration fitted,
                   checkers::Calibrate(info.name, weights, games));
  RETURN_IF_ERROR(WriteFileAtomically(*arguments.Text(kOutFlag), fitted.weights));
  if (arguments.Has(kJsonFlag)) {
    WriteJson(console.out, {{"by_material", ForecastsJson(fitted.by_material)},
                            {"by_chance", ForecastsJson(fitted.by_chance)},
                            {"loss_before", fitted.loss_before},
                            {"loss", fitted.loss}});
    return absl::OkStatus();
  }
  console.out
      << "The leader's wins, draws and losses in per cent, in games that were not fitted:\n";
  PrintForecasts("pieces", fitted.by_material, console);
  PrintForecasts("win, %", fitted.by_chance, console);
  console.out << absl::StreamFormat("\nThe loss is %#.4g, and was %#.4g.\n", fitted.loss,
                                    fitted.loss_before);
  return absl::OkStatus();
}

}  // namespace

Command SelfPlayCommand() {
  return {
      .name = "selfplay",
      .summary = "Play games for the evaluation to learn from",
      .description =
          "Plays the engine against itself, and adds each game to a log as it ends. With no limit, "
          "a move takes 500 nodes.\n"
          "The seed decides every game. Run again with the same seed, it plays only the games that "
          "the log lacks. The logs of several shards merge with cat.",
      .flags = {kOwnLogFlag, kGamesFlag, kTrainedGameFlag, kStartFlag, kDepthFlag, kNodesFlag,
                kQuickFlag, kSeedFlag, kShardFlag,
                WithHelp(kTablebasesFlag,
                         "Endgame tables that correct the scores, with the built-in ones. Default: "
                         "~/.local/share/crownhead/tablebases."),
                WithHelp(kThreadsFlag, "Games at once. Default: one for each core."), kJsonFlag},
      .examples = {{"--log games.log --games 2000 --seed 1 --shard 1/2",
                    "The first half of 2000 games"}},
      .run = RunSelfPlay,
  };
}

Command FitCommand() {
  return {
      .name = "fit",
      .summary = "Fit the evaluation to self-play games",
      .description =
          "Improves a network from a self-play log, and reports its loss on games that it did not "
          "learn from. "
          "'crownhead match --first weights=FILE' shows how the result plays.",
      .flags = {kLogFlag, kOutFlag, kTrainedGameFlag, kStartFlag, kEpochsFlag, kHorizonFlag,
                kFineTuneFlag, kSeedFlag, kJsonFlag},
      .examples = {{"--log games.log --out next.weights", "Improve on the program's own network"}},
      .run = RunFit,
  };
}

Command CalibrateCommand() {
  return {
      .name = "calibrate",
      .summary = "Fit the chances of each result to self-play games",
      .description =
          "Fits the curve that turns a network's scores into chances, for each amount of material. "
          "The log must be of games that this network played and has not learnt from. Half of them "
          "are fitted, and the rest show how well the chances come true.",
      .flags = {kLogFlag, kOutFlag, GameFlag<HasChances>("Which game: {}. Default: the first."),
                kWeightsFlag, kJsonFlag},
      .examples = {{"--log games.log --out calibrated.weights", "For the program's own network"}},
      .run = RunCalibrate,
  };
}

}  // namespace crownhead::cli
