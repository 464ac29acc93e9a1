#include <algorithm>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "engine/errors.h"
#include "engine/text.h"
#include "nlohmann/json.hpp"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/positions.h"
#include "tools/json/json.h"
#include "tools/play/terminal_game.h"

namespace crownhead::cli {
namespace {

constexpr Flag kHumanFlag = {
    "human", "SEATS",
    "Who is played by a person: black (or first, or red), white (or second), x or o; in Super "
    "Checkers a list such as red,blue; or all, both, none or random. Default: the side to move."};

constexpr int kDefaultLevel = 4;
constexpr size_t kAdviserMegabytes = 16;

absl::StatusOr<PlayerSet> ReadHumans(const Arguments& arguments, const GameState& game,
                                     uint64_t seed) {
  if (!arguments.Has(kHumanFlag)) return PlayerSet::Only(game.ToMove());
  const std::span<const PlayerView> players = game.players();
  const std::string text = absl::AsciiStrToLower(NormalizeTyped(*arguments.Text(kHumanFlag)));
  if (text == "none") return PlayerSet();
  if (text == "both" && players.size() > 2) {
    return UsageError("--human both does not say which two of the four; name them, as in red,blue");
  }
  if (text == "random") {
    return PlayerSet::Only(static_cast<Player>(std::mt19937_64(seed)() % players.size()));
  }

  PlayerSet humans;
  std::vector<std::string> choices;
  for (Player player = 0; const PlayerView& view : players) {
    if (text == "both" || text == "all") humans = humans.With(player++);
    choices.emplace_back(view.name);
  }
  if (!humans.empty()) return humans;
  choices.insert(choices.end(), {players.size() == 2 ? "both" : "all", "none", "random"});

  for (const std::string_view name :
       absl::StrSplit(text, absl::ByAnyChar(", "), absl::SkipEmpty())) {
    const auto seat = std::ranges::find_if(players, [name](const PlayerView& view) {
      return view.name == name || HasWord(view.aliases, name);
    });
    if (seat == players.end()) {
      return UsageError("--human: there is no seat ", Quote(name), ChoicesOrGuess(name, choices));
    }
    const auto player = static_cast<Player>(seat - players.begin());
    if (humans.contains(player)) {
      return UsageError("--human names ", seat->title, " twice",
                        players.size() == 2 ? "; for two people, say --human both" : "");
    }
    humans = humans.With(player);
  }
  if (humans.empty()) return arguments.Invalid(kHumanFlag, JoinInWords(choices, "or"));
  return humans;
}

Json StateJson(const GameState& game, const std::optional<GameResult>& result) {
  return {{"move", game.played().empty() ? Json() : Json(game.played().back().text)},
          {"ply", game.played().size()},
          {"position", game.PositionText()},
          {"to_move", game.players()[game.ToMove()].name},
          {"result", ResultJson(game, result)}};
}

absl::Status RunPlay(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  ASSIGN_OR_RETURN(const uint64_t seed, ReadSeed(arguments));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(arguments));
  ASSIGN_OR_RETURN(const auto chosen_level,
                   arguments.Integer(kLevelFlag, kWeakestLevel, kStrongestLevel));
  const int level = chosen_level.value_or(limits.empty() ? kDefaultLevel : kStrongestLevel);
  const bool repeatable = arguments.Has(kSeedFlag);
  ASSIGN_OR_RETURN(const PlayingStyle style, ReadStyle(*variant, arguments, level, repeatable));
  const int threads = level == kStrongestLevel && !repeatable ? CoreCount() : 1;
  ASSIGN_OR_RETURN(const AnalystOptions options,
                   ReadAnalystOptions(arguments, {.threads = threads}));

  ASSIGN_OR_RETURN(const std::unique_ptr<GameState> start, ReadGame(*variant, arguments, console));
  ASSIGN_OR_RETURN(const PlayerSet humans, ReadHumans(arguments, *start, seed));
  ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> opponent, variant->NewAnalyst(options));
  ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> adviser,
                   variant->NewAnalyst({.hash_megabytes = kAdviserMegabytes, .cpu = options.cpu}));
  play::Table table = {*variant, humans, level, style, seed, *opponent, *adviser};
  if (!arguments.Has(kJsonFlag)) return play::TerminalGame(table, *start, console).Run();

  table.observer = [&console](const GameState& game, const std::optional<GameResult>& result) {
    WriteJson(console.out, StateJson(game, result));
  };
  const Console aside = {.in = console.in, .out = console.err, .err = console.err};
  return play::TerminalGame(table, *start, aside).Run();
}

}  // namespace

Command PlayCommand() {
  return {
      .name = "play",
      .summary = "Play in the terminal",
      .description =
          "Plays a game against the computer, or between two people. Type a move such as 11-15, or "
          "help for hints, undo, draw offers and the rest.\n"
          "Level 10 thinks for a second on every core; a limit replaces that second. Games vary. "
          "With --seed, the same moves get the same answers, unless --time or --threads is given.",
      .flags = {kHumanFlag,
                WithHelp(kLevelFlag,
                         "Strength, from 1 (a small child can beat it) to 10. Default: "
                         "4, or 10 if a limit is given."),
                kSeedFlag, kGameFlag, kAdjacentFlag, kPositionFlag, kMovesFlag, kDepthFlag,
                kTimeFlag, kNodesFlag,
                WithHelp(kThreadsFlag, "Threads to use. Default: one for each core at level 10."),
                kAlgorithmFlag, kWeightsFlag, kHashFlag, kCpuFlag,
                WithHelp(kJsonFlag,
                         "Write the state of the game as JSON after each change. The "
                         "conversation goes to standard error.")},
      .examples = {{"--level 1", "A first game for a child"},
                   {"--human white --level 10 --time 5s", "Full strength, and it starts"},
                   {"--game flying --human both", "Two people, with flying kings"},
                   {"--game super-partners --human red,blue", "Two people against two computers"},
                   {"--game tictactoe-dynamic --adjacent lines --human o", "Sliding tic-tac-toe"}},
      .run = RunPlay,
  };
}

}  // namespace crownhead::cli
