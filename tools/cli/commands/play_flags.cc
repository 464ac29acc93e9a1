#include "tools/cli/commands/play_flags.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <random>
#include <span>
#include <string>
#include <system_error>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "api/play/ballot.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "platform/files.h"
#include "tools/cli/game_files.h"
#include "tools/cli/positions.h"

namespace crownhead::cli {
namespace {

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

// Whether --human names the first seat by its other colour, or else by its own.
std::optional<bool> AsksForOtherColour(const Arguments& arguments, const PlayerView& seat) {
  if (seat.other_colour.empty()) return std::nullopt;
  const std::string text = NormalizeTyped(arguments.Text(kHumanFlag).value_or(""));
  for (const std::string_view name :
       absl::StrSplit(text, absl::ByAnyChar(", "), absl::SkipEmpty())) {
    if (absl::StartsWithIgnoreCase(seat.other_colour, name)) return true;
    if (absl::StartsWithIgnoreCase(seat.name, name)) return false;
  }
  return std::nullopt;
}

absl::StatusOr<ChosenGame> BallotGame(const Variant& variant, const Arguments& arguments,
                                      uint64_t seed) {
  for (const Flag& flag : {kPositionFlag, kMovesFlag})
    RETURN_IF_ERROR(arguments.Exclude(kBallotFlag, flag));
  const std::string text = NormalizeTyped(*arguments.Text(kBallotFlag));
  const bool is_drawn = absl::EqualsIgnoreCase(text, "random");
  int number = 0;
  if (!is_drawn && !absl::SimpleAtoi(text, &number))
    return arguments.Invalid(kBallotFlag, "an opening's number, random or list");
  std::mt19937_64 random(seed);
  const absl::StatusOr<Ballot> ballot =
      is_drawn ? DrawBallot(variant, random) : FindBallot(variant, number);
  if (!ballot.ok()) return UsageError("--ballot: ", ballot.status().message());
  return ChosenGame{&variant,
                    GameInProgress(*ballot->start, PlayerSet::Only(ballot->start->ToMove())),
                    {.ballot = ballot->number},
                    is_drawn};
}

absl::StatusOr<ChosenGame> NewGame(const Arguments& arguments, const Console& console,
                                   uint64_t seed) {
  if (arguments.Has(kNumberFlag)) return UsageError("--number needs --resume");
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  if (arguments.Has(kBallotFlag)) return BallotGame(*variant, arguments, seed);
  ASSIGN_OR_RETURN(const std::unique_ptr<GameState> start, ReadGame(*variant, arguments, console));
  return ChosenGame{variant, GameInProgress(*start, PlayerSet::Only(start->ToMove()))};
}

absl::StatusOr<ChosenGame> ResumedGame(const Arguments& arguments, const Console& console) {
  for (const Flag& flag : {kPositionFlag, kMovesFlag, kBallotFlag})
    RETURN_IF_ERROR(arguments.Exclude(kResumeFlag, flag));
  std::filesystem::path path = *arguments.Text(kResumeFlag);
  if (path == "last") {
    ASSIGN_OR_RETURN(path, play::LatestGamePath(play::GamesFolder().value_or("")));
  }
  RETURN_IF_ERROR(ProtectInput(path.string(), arguments));
  const bool may_be_own = !arguments.Has(kNumberFlag) && path != "-" && IsPlainFile(path);
  // Taken before the games are, so that a save in between is noticed.
  play::SavedFile file = {path, may_be_own ? ReadFile(path, kLargestOwnFile).value_or("") : ""};
  std::optional<FiledGame> last;
  bool is_own = !file.contents.empty();
  absl::Status reading = ForEachFiledGame(path.string(), arguments, console, [&](FiledGame game) {
    is_own = is_own && IsOwnGame(game);
    if (is_own && last.has_value()) file.earlier_games += FormatPdn(*std::move(last));
    last = std::move(game);
    return absl::OkStatus();
  });
  if (!last.has_value() || last->record.failed()) return reading;

  ASSIGN_OR_RETURN(GameInProgress game, Resume(*last));
  return ChosenGame{last->variant,     std::move(game),
                    SavedTerms(*last), /*draws_ballot=*/false,
                    last->record.tags, is_own ? std::optional(std::move(file)) : std::nullopt};
}

}  // namespace

absl::StatusOr<ChosenGame> ChooseGame(const Arguments& arguments, const Console& console,
                                      uint64_t seed) {
  ASSIGN_OR_RETURN(ChosenGame chosen, arguments.Has(kResumeFlag)
                                          ? ResumedGame(arguments, console)
                                          : NewGame(arguments, console, seed));
  GameInProgress& game = chosen.game;
  ASSIGN_OR_RETURN(const PlayerSet humans,
                   ReadHumans(arguments, game.state(), seed, game.humans()));
  game.Seat(humans);
  chosen.terms.uses_other_colour = AsksForOtherColour(arguments, game.state().players()[0])
                                       .value_or(chosen.terms.uses_other_colour);

  // To give a resumed game the same --clock again is not to ask for its time back.
  ASSIGN_OR_RETURN(const std::optional<TimeControl> control, ReadClock(arguments));
  if (control.has_value() && !(game.clock() && game.clock()->control() == *control))
    game.SetClock(GameClock(*control, chosen.variant->info()));
  if (!control.has_value() && arguments.Has(kClockFlag)) game.SetClock(std::nullopt);
  return chosen;
}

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

}  // namespace crownhead::cli
