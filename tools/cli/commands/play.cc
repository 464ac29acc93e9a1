#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "api/json.h"
#include "api/play/saved_game.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/files.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/game_files.h"
#include "tools/cli/positions.h"
#include "tools/play/game_saver.h"
#include "tools/play/terminal_game.h"

namespace crownhead::cli {
namespace {

constexpr Flag kHumanFlag = {
    "human", "SEATS",
    "Who is played by a person: black (or first, or red), white (or second), x or o; with four "
    "players a list such as red,blue; or all, both, none or random. Default: the side to move."};

constexpr Flag kSaveFlag = {"save", "FILE|off",
                            "Where to save the game after each move. Default, at a terminal: a new "
                            "file in ~/.local/share/crownhead/games."};
constexpr Flag kResumeFlag = {
    "resume", "FILE|last",
    "Go on with the last game of a PDN file, or with the game that was saved last."};

constexpr size_t kAdviserMegabytes = 16;
constexpr size_t kLargestOwnFile = 64 << 20;

absl::StatusOr<PlayerSet> ReadHumans(const Arguments& arguments, const GameState& game,
                                     uint64_t seed, PlayerSet usual) {
  if (!arguments.Has(kHumanFlag)) return usual;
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

// What there is to play, and what a saved game says about how.
struct ChosenGame {
  const Variant* variant = nullptr;
  GameInProgress game;
  std::optional<int> level;
  std::vector<record::Tag> tags;
  // The file that was resumed, if saving to it loses nothing.
  std::optional<play::SavedFile> own_file;
};

absl::StatusOr<ChosenGame> NewGame(const Arguments& arguments, const Console& console) {
  if (arguments.Has(kNumberFlag)) return UsageError("--number needs --resume");
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  ASSIGN_OR_RETURN(const std::unique_ptr<GameState> start, ReadGame(*variant, arguments, console));
  return ChosenGame{variant, GameInProgress(*start, PlayerSet::Only(start->ToMove()))};
}

absl::StatusOr<ChosenGame> ResumedGame(const Arguments& arguments, const Console& console) {
  for (const Flag& flag : {kPositionFlag, kMovesFlag})
    RETURN_IF_ERROR(arguments.Exclude(kResumeFlag, flag));
  std::filesystem::path path = *arguments.Text(kResumeFlag);
  if (path == "last") {
    ASSIGN_OR_RETURN(path, play::LatestGamePath(play::GamesFolder().value_or("")));
  }
  RETURN_IF_ERROR(ProtectInput(path.native(), arguments));
  const bool may_be_own = !arguments.Has(kNumberFlag) && path != "-" && IsPlainFile(path);
  // Taken before the games are, so that a save in between is noticed.
  play::SavedFile file = {path, may_be_own ? ReadFile(path, kLargestOwnFile).value_or("") : ""};
  std::optional<FiledGame> last;
  bool is_own = !file.contents.empty();
  absl::Status reading = ForEachFiledGame(path.native(), arguments, console, [&](FiledGame game) {
    is_own = is_own && IsOwnGame(game);
    if (is_own && last.has_value()) file.earlier_games += FormatPdn(*std::move(last));
    last = std::move(game);
    return absl::OkStatus();
  });
  if (!last.has_value() || last->record.failed()) return reading;

  ASSIGN_OR_RETURN(GameInProgress game, Resume(*last));
  return ChosenGame{last->variant, std::move(game), SavedLevel(*last), last->record.tags,
                    is_own ? std::optional(std::move(file)) : std::nullopt};
}

// No file is ever replaced but the one that was resumed.
absl::StatusOr<std::optional<play::GameSaver>> MakeSaver(const Arguments& arguments,
                                                         const ChosenGame& chosen, bool is_wanted) {
  const std::optional<std::string_view> named = arguments.Text(kSaveFlag);
  if (named == "off") return std::nullopt;
  std::error_code error;
  play::SavedFile file;
  if (chosen.own_file && (!named || IsSameFile(*named, chosen.own_file->path))) {
    file = *chosen.own_file;
  } else if (named.has_value()) {
    if (std::filesystem::exists(*named, error) && !std::filesystem::is_other(*named, error))
      return BadInput(QuotePath(*named),
                      " exists already; --resume it, or save under another name");
    file.path = *named;
  } else if (const auto folder = play::GamesFolder(); is_wanted && folder.has_value()) {
    file.path = play::FreshGamePath(*folder);
  } else {
    return std::nullopt;
  }
  if (const absl::Status status = CheckWritable(file.path); !status.ok())
    return BadInput(status.message(), "; name another file with --save, or say --save off");
  return play::GameSaver(std::move(file), *chosen.variant, chosen.tags);
}

absl::Status RunPlay(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(ChosenGame chosen,
                   (arguments.Has(kResumeFlag) ? ResumedGame : NewGame)(arguments, console));
  const Variant* variant = chosen.variant;
  ASSIGN_OR_RETURN(const uint64_t seed, ReadSeed(arguments));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(arguments));
  ASSIGN_OR_RETURN(const auto chosen_level,
                   arguments.Integer(kLevelFlag, kWeakestLevel, kStrongestLevel));
  const int level =
      chosen_level.value_or(limits.empty() ? chosen.level.value_or(kUsualLevel) : kStrongestLevel);
  const bool repeatable = arguments.Has(kSeedFlag);
  ASSIGN_OR_RETURN(const PlayingStyle style, ReadStyle(*variant, arguments, level, repeatable));
  const int threads = UsesAllCores(level, repeatable) ? CoreCount() : 1;
  ASSIGN_OR_RETURN(const EngineOptions options, ReadEngineOptions(arguments, {.threads = threads}));

  ASSIGN_OR_RETURN(const PlayerSet humans,
                   ReadHumans(arguments, chosen.game.state(), seed, chosen.game.humans()));
  chosen.game.Seat(humans);
  if (humans.size() == variant->info().players) {
    arguments.Ignore({kLevelFlag, kSeedFlag, kDepthFlag, kTimeFlag, kNodesFlag, kThreadsFlag,
                      kAlgorithmFlag, kEvalFlag, kWeightsFlag, kHashFlag},
                     "when people take every seat");
  }
  ASSIGN_OR_RETURN(std::optional<play::GameSaver> saver,
                   MakeSaver(arguments, chosen, console.in_is_terminal && !humans.empty()));
  if (saver.has_value()) saver->Seat(humans, level);
  ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> opponent, variant->CreateAnalyst(options));
  ASSIGN_OR_RETURN(const std::unique_ptr<Analyst> adviser,
                   variant->CreateAnalyst({.hash_megabytes = kAdviserMegabytes,
                                           .cpu = options.cpu,
                                           .use_tables = options.use_tables,
                                           .table_store = options.table_store}));
  arguments.WarnOfIdleFlags(console);
  PrintWarnings(*adviser, console);
  opponent->TakeWarnings();  // The same again.
  play::Setup setup = {*variant, level, style, seed, *opponent, *adviser};
  setup.saver = saver.has_value() ? &*saver : nullptr;
  if (arguments.Has(kJsonFlag)) {
    setup.observer = [&console](const GameState& game, const std::optional<GameResult>& result) {
      WriteJson(console.out, StateJson(game, result));
    };
  }
  const Console aside = {.in = console.in, .out = console.err, .err = console.err};
  play::TerminalGame game(setup, std::move(chosen.game),
                          arguments.Has(kJsonFlag) ? aside : console);
  const absl::Status status = game.Run();
  for (Analyst* analyst : {opponent.get(), adviser.get()}) PrintWarnings(*analyst, console);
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
          "Level 10 thinks for a second on every core; a limit replaces that second. Games vary. "
          "With --seed, the same moves get the same answers, unless --time or --threads is given.",
      .flags = WithGameFlags(
          {kHumanFlag,
           WithHelp(kLevelFlag,
                    "Strength, from 1 (a small child can beat it) to 10. Default: "
                    "4, or 10 if a limit is given."),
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
           kCpuFlag,
           WithHelp(kJsonFlag,
                    "Write the state of the game as JSON after each change. The "
                    "conversation goes to standard error.")}),
      .examples = {{"--level 1", "A first game for a child"},
                   {"--human white --level 10 --time 5s", "Full strength, and it starts"},
                   {"--resume last", "Go on where you left off"},
                   {"--game flying --human both", "Two people, with flying kings"},
                   {"--game super-partners --human red,blue", "Two people against two computers"},
                   {"--game tictactoe-dynamic --adjacent lines --human o", "Sliding tic-tac-toe"}},
      .run = RunPlay,
  };
}

}  // namespace crownhead::cli
