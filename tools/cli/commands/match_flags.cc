#include "tools/cli/commands/match_flags.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "api/book.h"
#include "engine/base/bytes.h"
#include "engine/base/errors.h"
#include "tools/cli/commands/idea_flags.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/positions.h"
#include "tools/journal.h"

namespace crownhead::cli {
namespace {

constexpr Flag kGamesFlag = {"games", "N",
                             "How many games: an even number, or with four sides a multiple of 4. "
                             "Default: 100, or all of a list "
                             "of openings, or up to 20000 under --sprt."};
// In the order of match::Balance, then the ballot.
constexpr std::array<std::string_view, 4> kKinds = {"random", "balanced", "unbalanced", "ballot"};
constexpr Flag kOpeningsFlag = {"openings", "KIND",
                                "balanced (the default with two players), unbalanced or random, "
                                "which are random moves sorted by a short "
                                "search; or ballot, the three-move openings.",
                                OneOf<kKinds>};
constexpr Flag kOpeningPliesFlag = {
    "opening-plies", "N", "The length of a random opening. Default: 8, or less in a small game."};
constexpr Flag kConcurrencyFlag = {"concurrency", "N",
                                   "Games at once. Default: as many as fit the cores."};
constexpr Flag kSprtFlag = {
    "sprt", "ELO0,ELO1",
    "Stop as soon as it is clear whether the first player's lead is ELO0 or ELO1, such as 0,10."};
constexpr Flag kAdjudicateFlag = {
    "adjudicate", "", "Call a game drawn once both players have long thought it level."};
constexpr Flag kPatienceFlag = {
    "patience", "TIME",
    "How long a Hub engine may be late with a move before it forfeits. Default: 10s."};
constexpr Flag kLogFlag =
    OutputFlag("log",
               "Keep each finished round here, and count those that it holds instead "
               "of playing them. Logs merge with cat.");
constexpr Flag kRandomSetting = {"random", "", ""};

constexpr int kDefaultGames = 100;
constexpr int kDefaultSprtGames = 20'000;

constexpr std::chrono::milliseconds kDefaultTime{10};
constexpr size_t kDefaultMegabytes = 16;

absl::StatusOr<PlayingStyle> ReadEntrantStyle(const Variant& variant, const Arguments& settings) {
  ASSIGN_OR_RETURN(const std::optional<int> level, ReadLevel(settings));
  ASSIGN_OR_RETURN(const std::optional<TimeControl> clock, ReadClock(settings));
  if (level.has_value())
    return ReadStyle(variant, settings, *level, /*repeatable=*/false, clock.has_value());
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(settings));
  ASSIGN_OR_RETURN(const SearchFeatures features, ReadFeatures(variant, settings));
  return PlayingStyle{.limits = limits.empty() && !clock ? Limits{.time = kDefaultTime} : limits,
                      .features = features};
}

absl::StatusOr<match::Entrant> ReadEntrant(const Variant& variant, const Arguments& arguments,
                                           const Flag& flag, bool is_hub) {
  std::vector<Flag> allowed = {kLevelFlag,     kDepthFlag,      kTimeFlag,    kNodesFlag,
                               kAlgorithmFlag, kEvalFlag,       kWeightsFlag, kThreadsFlag,
                               kHashFlag,      kTablebasesFlag, kCpuFlag,     kRandomSetting,
                               kBookFlag};
  for (const IdeaSetting& idea : kIdeaSettings) allowed.push_back(idea.flag);
  ASSIGN_OR_RETURN(const Arguments settings, arguments.WithSettings(flag, allowed));
  RETURN_IF_ERROR(CheckFiles(settings));
  IgnoreFlagsNotFor(variant.info(), settings);

  match::Entrant entrant;
  if (settings.Has(kRandomSetting)) {
    entrant.analyst.hash_megabytes = 1;
    entrant.style.random = true;
    return entrant;
  }
  ASSIGN_OR_RETURN(entrant.analyst,
                   ReadEngineOptions(settings, {.hash_megabytes = kDefaultMegabytes}));
  ASSIGN_OR_RETURN(entrant.style, ReadEntrantStyle(variant, settings));
  // A match is of searches, unless it asks for a book.
  entrant.analyst.use_book = false;
  RETURN_IF_ERROR(ReadBook(settings, &variant.info(), entrant.analyst));
  entrant.style.book = BookOf(variant.info(), entrant.analyst);
  RETURN_IF_ERROR(ReadIdeas(settings, entrant.style.features));
  for (const IdeaSetting& idea : kIdeaSettings) {
    if (is_hub) settings.Ignore({idea.flag}, "for a Hub engine");
  }
  if (!arguments.Has(kClockFlag)) settings.Ignore({{"pacing"}}, "without --clock");
  if (is_hub) settings.Ignore({kEvalFlag, kWeightsFlag, kCpuFlag}, "for a Hub engine");
  if (entrant.style.features.lookup) IgnoreIfLookedUp(variant.info(), settings);
  return entrant;
}

absl::StatusOr<std::optional<match::Sprt>> ReadSprt(const Arguments& arguments) {
  constexpr double kMostElo = 1000;
  if (!arguments.Has(kSprtFlag)) return std::nullopt;
  const std::vector<std::string_view> bounds = absl::StrSplit(*arguments.Text(kSprtFlag), ',');
  match::Sprt sprt;
  if (bounds.size() == 2 && absl::SimpleAtod(bounds[0], &sprt.elo0) &&
      absl::SimpleAtod(bounds[1], &sprt.elo1) && -kMostElo <= sprt.elo0 && sprt.elo0 < sprt.elo1 &&
      sprt.elo1 <= kMostElo) {
    return sprt;
  }
  return arguments.Invalid(kSprtFlag, "two Elo differences, the lower first, such as 0,10");
}

struct Openings {
  match::OpeningSource source;
  std::optional<int> count;  // If they are a list.
};

absl::StatusOr<Openings> ReadOpenings(const Variant& variant, const Arguments& arguments,
                                      uint64_t seed, const Console& console) {
  if (arguments.Has(kPositionsFlag)) {
    for (const Flag& flag : {kOpeningsFlag, kOpeningPliesFlag}) {
      RETURN_IF_ERROR(arguments.Exclude(kPositionsFlag, flag));
    }
    ASSIGN_OR_RETURN(auto games, ReadGames(variant, arguments, console));
    const int count = static_cast<int>(games.size());
    return Openings{match::ListedOpenings(std::move(games)), count};
  }

  ASSIGN_OR_RETURN(const std::optional<int> kind, arguments.Choice(kOpeningsFlag, kKinds));
  if (kind.has_value() && kKinds[*kind] == "ballot") {
    for (const Flag& flag : {kPositionFlag, kMovesFlag, kOpeningPliesFlag}) {
      if (arguments.Has(flag)) return UsageError("the ballot cannot be used with --", flag.name);
    }
    ASSIGN_OR_RETURN(match::OpeningSource source, match::BallotOpenings(variant, seed));
    return Openings{std::move(source), static_cast<int>(variant.info().ballot.size())};
  }

  ASSIGN_OR_RETURN(const auto plies, arguments.Integer(kOpeningPliesFlag, 0, kMaxDepth));
  ASSIGN_OR_RETURN(const std::unique_ptr<GameState> start, ReadGame(variant, arguments, console));
  const match::Balance usual =
      variant.info().players == 2 ? match::Balance::kBalanced : match::Balance::kAny;
  const match::Balance balance = kind ? static_cast<match::Balance>(*kind) : usual;
  ASSIGN_OR_RETURN(
      match::OpeningSource source,
      match::RandomOpenings(variant, *start, plies.value_or(variant.info().opening_plies), balance,
                            seed));
  return Openings{std::move(source)};
}

// A log is of one match, whatever its length, and however it was divided.
absl::Status OpenLog(const Arguments& arguments, match::MatchOptions& options) {
  constexpr std::array kFree = {kGamesFlag.name, kSprtFlag.name, kConcurrencyFlag.name,
                                kShardFlag.name, kLogFlag.name,  kJsonFlag.name,
                                kPdnFlag.name};
  std::string terms;
  for (const Flag& flag : MatchFlags()) {
    if (arguments.Has(flag) && std::ranges::count(kFree, flag.name) == 0)
      absl::StrAppend(&terms, flag.name, "=", arguments.given().at(flag.name).text, "\n");
  }
  const auto read = [&options](std::string_view line) {
    const std::optional<match::Round> round =
        match::ParseRound(line, static_cast<int>(options.entrants.size()));
    if (round.has_value()) options.earlier.emplace(round->index, *round);
    return round.has_value();
  };
  ASSIGN_OR_RETURN(Journal log, Journal::Open(*arguments.Text(kLogFlag),
                                              {absl::StrCat("crownhead-match 1 ", Checksum(terms)),
                                               "a log of a match with these flags"},
                                              read));
  options.keep = [log = std::make_shared<Journal>(std::move(log))](const match::Round& round) {
    return log->Append(FormatRound(round));
  };
  return absl::OkStatus();
}

}  // namespace

const Flag& FlagOfEntrant(const Arguments& arguments, size_t entrant) {
  return kEntrantFlags[entrant < 2 || arguments.Has(kEntrantFlags[entrant]) ? entrant : 1];
}

std::vector<Flag> MatchFlags() {
  return WithGameFlags(
      {kEntrantFlags[0],
       kEntrantFlags[1],
       kEntrantFlags[2],
       kEntrantFlags[3],
       kHubFlags[0],
       kHubFlags[1],
       kPatienceFlag,
       kGamesFlag,
       kOpeningsFlag,
       kOpeningPliesFlag,
       kSprtFlag,
       kAdjudicateFlag,
       kConcurrencyFlag,
       kSeedFlag,
       kShardFlag,
       kLogFlag,
       kPdnFlag,
       WithHelp(kPositionFlag, "Where random openings start. Default: a new game."),
       kMovesFlag,
       WithHelp(kPositionsFlag, "Openings of your own: one position a line, or a PDN file."),
       kEncodingFlag,
       kLevelFlag,
       kClockFlag,
       kDepthFlag,
       kTimeFlag,
       kNodesFlag,
       kAlgorithmFlag,
       kEvalFlag,
       kWeightsFlag,
       WithHelp(kThreadsFlag, "Threads for each player. Default: 1."),
       WithHelp(kHashFlag, "Each player's transposition table. Default: 16."),
       kTablebasesFlag,
       kCpuFlag,
       kJsonFlag});
}

absl::StatusOr<MatchPlan> ReadMatchPlan(const Variant& variant, const Arguments& arguments,
                                        const Console& console) {
  match::MatchOptions options{.adjudicate = arguments.Has(kAdjudicateFlag)};
  const int sides = variant.info().sides;
  for (const Flag& flag : std::span(kEntrantFlags).subspan(sides)) {
    if (arguments.Has(flag))
      return UsageError(variant.info().name, " has two sides, so no --", flag.name);
  }
  if (options.adjudicate && variant.info().players > 2)
    return UsageError("--adjudicate is for the two-player games");
  ASSIGN_OR_RETURN(options.clock, ReadClock(arguments));
  int threads = 1;
  for (int i = 0; i < sides; ++i) {
    ASSIGN_OR_RETURN(options.entrants.emplace_back(),
                     ReadEntrant(variant, arguments, FlagOfEntrant(arguments, i),
                                 i < std::ssize(kHubFlags) && arguments.Has(kHubFlags[i])));
    threads = std::max(threads, options.entrants.back().analyst.threads);
  }
  ASSIGN_OR_RETURN(const auto patience, arguments.Duration(kPatienceFlag));
  if (!arguments.Has(kHubFlags[0]) && !arguments.Has(kHubFlags[1]))
    arguments.Ignore({kPatienceFlag}, "without a Hub engine");
  for (size_t i = 0; i < kHubFlags.size(); ++i) {
    match::Entrant& entrant = options.entrants[i];
    entrant.hub_command = arguments.Text(kHubFlags[i]).value_or("");
    entrant.patience = patience.value_or(entrant.patience);
    if (arguments.Has(kHubFlags[i]) && (entrant.hub_command.empty() || entrant.style.random ||
                                        (entrant.style.limits.empty() && !options.clock))) {
      return UsageError("--", kHubFlags[i].name, " needs a command, and a player with a limit");
    }
  }
  ASSIGN_OR_RETURN(options.sprt, ReadSprt(arguments));
  ASSIGN_OR_RETURN(options.seed, ReadSeed(arguments));
  ASSIGN_OR_RETURN(options.shard, ReadShard(arguments));
  for (const Flag& flag : {kShardFlag, kLogFlag}) {
    if (arguments.Has(flag) && !arguments.Has(kSeedFlag))
      return UsageError("--", flag.name,
                        " needs --seed, so that every run draws the same openings");
  }

  ASSIGN_OR_RETURN(const auto concurrency,
                   arguments.Integer(kConcurrencyFlag, 1, EngineOptions::kMaxThreads));
  options.concurrency = concurrency.value_or(std::max(CoreCount() / threads, 1));

  constexpr int kMostGames = 100'000'000;
  ASSIGN_OR_RETURN(const std::optional<int> games, arguments.Integer(kGamesFlag, 2, kMostGames));
  if (games.value_or(0) % sides != 0) {
    return arguments.Invalid(
        kGamesFlag, sides == 2 ? "an even number, as each opening is played twice"
                               : "a multiple of 4, as each opening is played from every seat");
  }
  ASSIGN_OR_RETURN(Openings openings, ReadOpenings(variant, arguments, options.seed, console));
  options.rounds =
      games ? *games / sides
            : openings.count.value_or((options.sprt ? kDefaultSprtGames : kDefaultGames) / sides);
  if (arguments.Has(kLogFlag)) RETURN_IF_ERROR(OpenLog(arguments, options));
  return MatchPlan{std::move(options), std::move(openings.source)};
}

}  // namespace crownhead::cli
