#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "api/json.h"
#include "api/play/ballot.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/data_folder.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/commands/play_flags.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/game_files.h"
#include "tools/cli/positions.h"
#include "tools/play/level_file.h"
#include "tools/play/terminal_game.h"

namespace crownhead::cli {
namespace {

constexpr size_t kAdviserMegabytes = 16;

bool Says(const Arguments& arguments, const Flag& flag, std::string_view word) {
  return absl::EqualsIgnoreCase(NormalizeTyped(arguments.Text(flag).value_or("")), word);
}

Json StateJson(const GameInProgress& playing) {
  const GameState& game = playing.state();
  Json clocks;
  for (size_t player = 0; playing.clock() && player < game.players().size(); ++player)
    clocks[std::string(game.players()[player].name)] = playing.clock()->left()[player].count();
  return {{"move", game.played().empty() ? Json() : Json(game.played().back().text)},
          {"ply", game.played().size()},
          {"position", game.PositionText()},
          {"to_move", game.players()[game.ToMove()].name},
          {"result", ResultJson(game, playing.Result())},
          {"clocks", clocks}};
}

absl::Status ListBallot(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  if (!HasBallot(variant->info()))
    return UsageError("--ballot: ", variant->info().name, " has no ballot");
  for (int number = 1; number <= std::ssize(variant->info().openings.ballot); ++number) {
    ASSIGN_OR_RETURN(const Ballot ballot, FindBallot(*variant, number));
    if (!arguments.Has(kJsonFlag)) {
      console.out << ballot.Text() << '\n';
      continue;
    }
    WriteJson(console.out, BallotJson(ballot));
  }
  return absl::OkStatus();
}

// A resumed game goes on at its own level, even an automatic one.
absl::Status ChooseLevel(const Arguments& arguments, const VariantInfo& info,
                         play::LevelFile& levels, Terms& terms) {
  if (Says(arguments, kLevelFlag, "auto")) {
    ASSIGN_OR_RETURN(const int level, levels.Read(info));
    if (!std::exchange(terms.is_auto, true) || !terms.level) terms.level = level;
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(arguments));
  ASSIGN_OR_RETURN(const std::optional<int> level, ReadLevel(arguments, ", auto"));
  if (level.has_value() || !limits.empty()) {
    terms.level = level.value_or(kStrongestLevel);
    terms.is_auto = false;
  }
  terms.level = terms.level.value_or(kUsualLevel);
  return absl::OkStatus();
}

absl::Status RunPlay(const Arguments& arguments, const Console& console) {
  if (Says(arguments, kBallotFlag, "list")) return ListBallot(arguments, console);
  ASSIGN_OR_RETURN(const uint64_t seed, ReadSeed(arguments));
  ASSIGN_OR_RETURN(ChosenGame chosen, ChooseGame(arguments, console, seed));
  const Variant& variant = *chosen.variant;
  play::LevelFile levels(DataFolder("levels.json"));
  RETURN_IF_ERROR(ChooseLevel(arguments, variant.info(), levels, chosen.terms));
  ASSIGN_OR_RETURN(EngineOptions options, ReadEngineOptions(arguments, {}));
  RETURN_IF_ERROR(ReadBook(arguments, &variant.info(), options));

  const bool has_clock = chosen.game.clock().has_value();
  std::map<int, std::unique_ptr<Analyst>> opponents;  // By their threads.
  const auto engine_at = [&](int level) -> absl::StatusOr<play::Engine> {
    const bool repeatable = arguments.Has(kSeedFlag);
    EngineOptions own = options;
    if (!arguments.Has(kThreadsFlag) && UsesAllCores(level, repeatable)) own.threads = CoreCount();
    own.claims_memory = has_clock;
    std::unique_ptr<Analyst>& analyst = opponents[own.threads];
    if (analyst == nullptr) {
      ASSIGN_OR_RETURN(analyst, variant.CreateAnalyst(own));
      analyst->TakeWarnings();  // The adviser has the same.
    }
    ASSIGN_OR_RETURN(const PlayingStyle style,
                     ReadStyle(variant, arguments, level, repeatable, has_clock));
    return play::Engine{analyst.get(), WithBook(style, level, variant.info(), options)};
  };
  RETURN_IF_ERROR(engine_at(*chosen.terms.level).status());

  const PlayerSet humans = chosen.game.humans();
  if (humans.size() == variant.info().players) {
    arguments.Ignore({kLevelFlag, kDepthFlag, kTimeFlag, kNodesFlag, kThreadsFlag, kAlgorithmFlag,
                      kEvalFlag, kWeightsFlag, kHashFlag, kBookFlag},
                     "when people take every seat");
    if (!chosen.draws_ballot) arguments.Ignore({kSeedFlag}, "when people take every seat");
  }
  ASSIGN_OR_RETURN(std::optional<play::GameSaver> saver,
                   MakeSaver(arguments, chosen, console.in_is_terminal && !humans.empty()));
  ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> adviser,
                   variant.CreateAnalyst({.hash_megabytes = kAdviserMegabytes,
                                          .cpu = options.cpu,
                                          .use_tables = options.use_tables,
                                          .table_store = options.table_store}));
  arguments.WarnOfIdleFlags(console);
  PrintWarnings(*adviser, console);
  play::Setup setup = {variant,
                       chosen.terms,
                       seed,
                       engine_at,
                       *adviser,
                       levels,
                       chosen.draws_ballot,
                       !arguments.Has(kMovesFlag) && HasUsualStart(variant, chosen.game.state())};
  setup.saver = saver.has_value() ? &*saver : nullptr;
  if (arguments.Has(kJsonFlag))
    setup.observer = [&](const GameInProgress& game) { WriteJson(console.out, StateJson(game)); };
  const Console aside = {.in = console.in, .out = console.err, .err = console.err};
  play::TerminalGame game(setup, std::move(chosen.game),
                          arguments.Has(kJsonFlag) ? aside : console);
  const absl::Status status = game.Run();
  for (const auto& [threads, analyst] : opponents) PrintWarnings(*analyst, console);
  PrintWarnings(*adviser, console);
  return status;
}

}  // namespace

Command PlayCommand() {
  return {
      .name = "play",
      .summary = "Play in the terminal",
      .description =
          "Plays a game against the computer, or between two people. Type a move such as 11-15, or "
          "help for hints, undo, draw offers and the rest.\n"
          "Level 10 thinks for a second on every core; a limit or a clock replaces that second. "
          "Games vary. "
          "With --seed, the same moves get the same answers, unless --time, --clock or --threads "
          "is given.",
      .flags = WithGameFlags(
          {kHumanFlag,
           WithHelp(kLevelFlag,
                    "Strength, from 1 (a small child can beat it) to 10, or its name. 'auto' "
                    "follows your results. Default: "
                    "4, or 10 if a limit is given."),
           WithHelp(kClockFlag,
                    "A clock for each player, and what each move adds to it: 5m+3s. 'off' takes it "
                    "from a resumed game."),
           kBallotFlag,
           kSaveFlag,
           kResumeFlag,
           kEncodingFlag,
           WithHelp(kNumberFlag, "Resume this game of the file, from 1."),
           kSeedFlag,
           kPositionFlag,
           kMovesFlag,
           kDepthFlag,
           kTimeFlag,
           kNodesFlag,
           WithHelp(kThreadsFlag, "Threads to use. Default: one for each core at level 10."),
           kAlgorithmFlag,
           kEvalFlag,
           kWeightsFlag,
           kHashFlag,
           kTablebasesFlag,
           kBookFlag,
           kCpuFlag,
           WithHelp(kJsonFlag,
                    "Write the state of the game as JSON after each change. The "
                    "conversation goes to standard error.")}),
      .examples = {{"--level 1", "A first game for a child"},
                   {"--level auto", "An opponent that you beat about half the time"},
                   {"--ballot random --clock 5m+3s --human red", "As at the club"},
                   {"--human white --level 10 --time 5s", "Full strength, and it starts"},
                   {"--resume last", "Go on where you left off"},
                   {"--game flying --human both", "Two people, with flying kings"},
                   {"--game super-partners --human red,blue", "Two people against two computers"},
                   {"--game tictactoe-dynamic --adjacent lines --human o", "Sliding tic-tac-toe"}},
      .run = RunPlay,
  };
}

}  // namespace crownhead::cli
