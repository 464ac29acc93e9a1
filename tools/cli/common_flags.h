// The flags that several commands share, and their meaning.

#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/analyst.h"
#include "api/play/game_clock.h"
#include "api/play/levels.h"
#include "api/variant.h"
#include "search/request.h"
#include "tools/cli/arguments.h"
#include "tools/cli/command.h"
#include "tools/shard.h"

namespace crownhead::cli {

// --game, for a command that takes only the games with some ability.
template <bool (*kHasAbility)(const VariantInfo&)>
constexpr Flag GameFlag(std::string_view help = "Which game: {}. Default: the first.") {
  return {"game", "NAME", help, [] { return GameNames(kHasAbility); }, kHasAbility};
}

inline bool HasTables(const VariantInfo& info) {
  return info.tables != nullptr || info.super_tables != nullptr;
}
inline bool HasNetwork(const VariantInfo& info) { return info.training != Training::kNone; }
inline bool TakesBook(const VariantInfo& info) { return info.openings.takes_book; }
inline bool HasManyPlayers(const VariantInfo& info) { return info.players > 2; }
inline bool IsSolved(const VariantInfo& info) { return info.solved; }

inline constexpr Flag kGameFlag = GameFlag<nullptr>();
inline constexpr Flag kJsonFlag = {"json", "", "Write one JSON object a line, and nothing else."};

inline constexpr Flag kDepthFlag = {"depth", "N", "Stop a search after this many plies."};
inline constexpr Flag kTimeFlag = {"time", "TIME", "Stop a search after this long: 100ms, 5s, 2m."};
inline constexpr Flag kNodesFlag = {"nodes", "N",
                                    "Stop a search after this many positions: 50000, 2M."};

inline constexpr Flag kThreadsFlag = {"threads", "N",
                                      "Threads to use. Default: one for each core."};
inline constexpr Flag kHashFlag = {"hash", "MB", "Size of the transposition table. Default: 64."};
inline constexpr Flag kCpuFlag = {
    "cpu", "KIND",
    "Use portable, popcnt, avx2, vnni or avx512 code. Default: the best that this machine runs.",
    OneOf<kCpuLevelNames>};

inline constexpr Flag kTablebasesFlag = {
    "tablebases", "DIR|off",
    "The folder of endgame tables. 'off' uses none, not even the built-in ones. Default: "
    "~/.local/share/crownhead/tablebases.",
    nullptr, HasTables};

inline constexpr Flag kBookFlag = {
    "book", "FILE|off", "The opening book of full strength. Default: 'own', the program's.",
    nullptr, TakesBook};

inline constexpr Flag kLevelFlag = {
    "level", "N", "Strength, from 1 (a small child's) to 10 (full), or its name."};
inline constexpr Flag kClockFlag = {
    "clock", "TIME+TIME", "A clock for each player, and what each move adds to it: 5m+3s."};
inline constexpr Flag kSeedFlag = {"seed", "N", "Make the random choices of an earlier run again."};

inline constexpr Flag kAlgorithmFlag = {"algorithm", "NAME",
                                        "How to search with four players: "
                                        "monte-carlo, best-reply, maxn or paranoid. Default: "
                                        "monte-carlo, but paranoid between two sides.",
                                        OneOf<kAlgorithmNames>, HasManyPlayers};
inline constexpr Flag kWeightsFlag = {"weights", "FILE",
                                      "A network to use instead of the program's own, or another "
                                      "8x8 game's name to borrow that one's."};
inline constexpr Flag kEvalFlag = {
    "eval", "KIND", "The evaluation: learned (the default), or handwritten if the game has one.",
    OneOf<kEvaluationNames>, HasNetwork};
inline constexpr Flag kUsualGameFlag =
    GameFlag<nullptr>("The game of records that name none. Default: checkers.");
inline constexpr Flag kShardFlag = {"shard", "I/N",
                                    "Do only the Ith of N parts of the work, from 1."};

// The same flag, explained for one command.
constexpr Flag WithHelp(Flag flag, std::string_view help) {
  flag.help = help;
  return flag;
}

constexpr Flag OutputFlag(std::string_view name, std::string_view help,
                          std::string_view value = "FILE") {
  return {.name = name, .value = value, .help = help, .writes = true};
}

// Fails if an output, standard output included, is this file under any name. "-" is standard input.
absl::Status ProtectInput(std::string_view path, const Arguments& arguments);
// Protects each input that a flag names, and fails if two outputs are one file.
absl::Status CheckFiles(const Arguments& arguments);

// Notes the flags that do nothing in this game.
void IgnoreFlagsNotFor(const VariantInfo& info, const Arguments& arguments);
// The same for a record's game, and the flags that name another.
void IgnoreFlagsForRecord(const VariantInfo& info, const VariantInfo& usual,
                          const Arguments& arguments);
// Likewise those of a search, if the game's values are looked up instead.
void IgnoreIfLookedUp(const VariantInfo& info, const Arguments& arguments);

// The cores that this process may use.
int CoreCount();

// "checkers and flying".
std::string GamesWith(bool (*has_ability)(const VariantInfo&),
                      std::string_view conjunction = "and");

std::string HelpOf(const Flag& flag);

// `game` and a flag for each house rule, and then `flags`.
std::vector<Flag> WithGameFlags(std::vector<Flag> flags, const Flag& game = kGameFlag);

// --game as the game of records that name none. ReadVariant is for the game that is in fact used.
absl::StatusOr<const Variant*> ReadUsualVariant(const Arguments& arguments,
                                                std::string_view default_game = "checkers");
absl::StatusOr<const Variant*> ReadVariant(const Arguments& arguments,
                                           std::string_view default_game = "checkers");
absl::StatusOr<Limits> ReadLimits(const Arguments& arguments);
// Those that --algorithm names, or the defaults.
absl::StatusOr<SearchFeatures> ReadFeatures(const Variant& variant, const Arguments& arguments);

// The contents of the --weights file, or the game that it names. Empty if none was named.
absl::StatusOr<std::string> ReadWeights(const Arguments& arguments);

// Fails if it is a book of another game than `info`, unless that is null.
absl::StatusOr<std::shared_ptr<const Book>> ReadBookFile(std::string_view path,
                                                         const VariantInfo* info);
// Sets the book of `options` by --book, if that is given.
absl::Status ReadBook(const Arguments& arguments, const VariantInfo* info, EngineOptions& options);

absl::StatusOr<CpuLevel> ReadCpuLevel(const Arguments& arguments, CpuLevel usual = BestCpuLevel());

// The folder that --tablebases names, or the usual one. Nothing if it is off, or there is no home.
std::optional<std::filesystem::path> ReadTableFolder(const Arguments& arguments);
// The same, or an empty path. A folder that is named must exist.
absl::StatusOr<std::filesystem::path> ReadExistingTableFolder(const Arguments& arguments);

// Passes on what an analyst has had to ignore.
void PrintWarnings(Analyst& analyst, const Console& console);

// --threads, --hash, --cpu, --eval, --weights and --tablebases, each over its value in `defaults`.
absl::StatusOr<EngineOptions> ReadEngineOptions(const Arguments& arguments,
                                                const EngineOptions& defaults);
absl::StatusOr<std::optional<int>> ReadLevel(const Arguments& arguments,
                                             std::string_view others = "");
// Nothing if it is not given, or is off.
absl::StatusOr<std::optional<TimeControl>> ReadClock(const Arguments& arguments);
// The style of `level`, Within the limits given.
absl::StatusOr<PlayingStyle> ReadStyle(const Variant& variant, const Arguments& arguments,
                                       int level, bool repeatable, bool has_clock);
// A fresh one, if none was given.
absl::StatusOr<uint64_t> ReadSeed(const Arguments& arguments);

absl::StatusOr<Shard> ReadShard(const Arguments& arguments);

}  // namespace crownhead::cli
