#include "tools/cli/common_flags.h"

#include <algorithm>
#include <cstddef>
#include <random>
#include <ranges>
#include <system_error>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "api/book.h"
#include "engine/base/cpu.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "platform/data_folder.h"
#include "platform/files.h"
#include "platform/folder_store.h"
#include "platform/system.h"

namespace crownhead::cli {
namespace {

bool AreTablesOff(const Arguments& arguments) {
  return absl::EqualsIgnoreCase(arguments.Text(kTablebasesFlag).value_or(""), "off");
}

// The shell leaves the ~ of `--flag=~/folder` as it is.
std::filesystem::path WithHome(std::string_view path) {
  const std::optional<std::filesystem::path> home = HomeFolder();
  return home.has_value() && path.starts_with("~/") ? *home / path.substr(2) : path;
}

// A flag whose value may be "-" is then only a name for standard output.
bool IsOutput(const Arguments::Given& given) {
  return given.flag.writes &&
         !(given.flag.value == "FILE|-" && HasWord("- /dev/stdout", given.text));
}

}  // namespace

absl::Status ProtectInput(std::string_view path, const Arguments& arguments) {
  const std::string_view file = path == "-" ? "/dev/stdin" : path;
  std::string_view output = IsSameFile("/dev/stdout", file) ? "standard output" : "";
  for (const auto& [name, given] : arguments.given()) {
    if (IsOutput(given) && IsSameFile(file, given.text)) output = given.label;
  }
  if (output.empty()) return absl::OkStatus();
  return BadInput(output, " would overwrite its input, ", QuotePath(file),
                  "; write to another file");
}

absl::Status CheckFiles(const Arguments& arguments) {
  RETURN_IF_ERROR(ProtectInput("-", arguments));
  std::vector<std::pair<std::string_view, std::string_view>> outputs = {
      {"standard output", "/dev/stdout"}, {"standard error", "/dev/stderr"}};
  for (const auto& [name, given] : arguments.given()) {
    if (given.flag.value == "FILE" && !given.flag.writes) {
      for (const std::string& path : given.earlier) RETURN_IF_ERROR(ProtectInput(path, arguments));
      RETURN_IF_ERROR(ProtectInput(given.text, arguments));
    }
    if (!IsOutput(given)) continue;
    for (const auto& [label, file] : outputs) {
      if (IsSameFile(file, given.text))
        return BadInput(given.label, " and ", label, " are the same file, ", QuotePath(given.text));
    }
    outputs.emplace_back(given.label, given.text);
  }
  return absl::OkStatus();
}

void IgnoreFlagsNotFor(const VariantInfo& info, const Arguments& arguments) {
  for (const auto& [name, given] : arguments.given()) {
    if (given.flag.is_for != nullptr && !given.flag.is_for(info))
      arguments.Ignore({given.flag}, absl::StrCat("in ", info.name));
  }
}

void IgnoreFlagsForRecord(const VariantInfo& info, const VariantInfo& usual,
                          const Arguments& arguments) {
  IgnoreFlagsNotFor(info, arguments);
  if (info.name != usual.name) arguments.Ignore({kGameFlag}, "in a record that names its game");
  if (&info != &usual && usual.house_rule != nullptr)
    arguments.Ignore({{usual.house_rule->name}}, "in a record that names its rules");
}

void IgnoreIfLookedUp(const VariantInfo& info, const Arguments& arguments) {
  if (!info.solved) return;
  arguments.Ignore({kDepthFlag, kTimeFlag, kNodesFlag, kHashFlag, kCpuFlag},
                   absl::StrCat("when the values of ", info.name, " are looked up"));
}

int CoreCount() { return std::min(UsableCores(), EngineOptions::kMaxThreads); }

std::string GamesWith(bool (*has_ability)(const VariantInfo&), std::string_view conjunction) {
  const std::vector<std::string_view> names = GameNames(has_ability);
  return JoinInWords(std::vector<std::string>(names.begin(), names.end()), conjunction);
}

std::string HelpOf(const Flag& flag) {
  return absl::StrReplaceAll(flag.help, {{"{}", GamesWith(flag.is_for, "or")}});
}

std::vector<Flag> WithGameFlags(std::vector<Flag> flags, const Flag& game) {
  auto place = flags.insert(flags.begin(), game);
  for (const HouseRule* rule : AllHouseRules())
    place = flags.insert(place + 1, {rule->name, "RULE", rule->help, rule->choices});
  return flags;
}

absl::StatusOr<const Variant*> ReadUsualVariant(const Arguments& arguments,
                                                std::string_view default_game) {
  const absl::StatusOr<const Variant*> variant =
      ChooseVariant(arguments.Text(kGameFlag).value_or(default_game), [&](const HouseRule& rule) {
        return std::optional<std::string>(arguments.Text({rule.name}));
      });
  if (!variant.ok()) return UsageError(variant.status().message());
  return *variant;
}

absl::StatusOr<const Variant*> ReadVariant(const Arguments& arguments,
                                           std::string_view default_game) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadUsualVariant(arguments, default_game));
  IgnoreFlagsNotFor(variant->info(), arguments);
  return variant;
}

absl::StatusOr<Limits> ReadLimits(const Arguments& arguments) {
  Limits limits;
  ASSIGN_OR_RETURN(limits.depth, arguments.Integer(kDepthFlag, 1, kMaxDepth));
  ASSIGN_OR_RETURN(limits.nodes, arguments.Count(kNodesFlag, 1));
  ASSIGN_OR_RETURN(limits.time, arguments.Duration(kTimeFlag));
  return limits;
}

absl::StatusOr<SearchFeatures> ReadFeatures(const Variant& variant, const Arguments& arguments) {
  ASSIGN_OR_RETURN(const auto algorithm, arguments.Choice(kAlgorithmFlag, kAlgorithmNames));
  if (!algorithm.has_value()) return SearchFeatures();
  if (variant.info().players == 2)
    return UsageError("--algorithm is for the four-player games, not ", variant.info().name);
  SearchFeatures features;
  features.UseThroughout(static_cast<Algorithm>(*algorithm));
  return features;
}

absl::StatusOr<std::string> ReadWeights(const Arguments& arguments) {
  constexpr size_t kMostBytes = 16 << 20;
  const std::optional<std::string_view> path = arguments.Text(kWeightsFlag);
  if (!path.has_value()) return "";
  const std::vector<std::string_view> lenders = GameNames(
      [](const VariantInfo& info) { return info.training == Training::kCheckersNetwork; });
  if (std::error_code none;
      std::ranges::count(lenders, *path) > 0 && !std::filesystem::exists(*path, none))
    return std::string(*path);
  ASSIGN_OR_RETURN(std::string text, ReadFile(*path, kMostBytes));
  if (text.empty()) return BadInput(QuotePath(*path), " is empty");
  return text;
}

absl::StatusOr<std::shared_ptr<const Book>> ReadBookFile(std::string_view path,
                                                         const VariantInfo* info) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(WithHome(path), Book::kMostBytes));
  absl::StatusOr<std::shared_ptr<const Book>> book = Book::Parse(bytes, info);
  return book.ok() ? book : WithContext(book.status(), QuotePath(path));
}

absl::Status ReadBook(const Arguments& arguments, const VariantInfo* info, EngineOptions& options) {
  const std::optional<std::string_view> name = arguments.Text(kBookFlag);
  if (!name.has_value() || (info != nullptr && !TakesBook(*info))) return absl::OkStatus();
  options.use_book = !absl::EqualsIgnoreCase(*name, "off");
  if (!options.use_book || absl::EqualsIgnoreCase(*name, "own")) return absl::OkStatus();
  RETURN_IF_ERROR(ProtectInput(*name, arguments));
  ASSIGN_OR_RETURN(options.book, ReadBookFile(*name, info));
  return absl::OkStatus();
}

absl::StatusOr<CpuLevel> ReadCpuLevel(const Arguments& arguments, CpuLevel usual) {
  ASSIGN_OR_RETURN(const auto index, arguments.Choice(kCpuFlag, kCpuLevelNames));
  const CpuLevel cpu = index ? static_cast<CpuLevel>(*index) : usual;
  RETURN_IF_ERROR(CheckCpuLevel(cpu));
  return cpu;
}

std::optional<std::filesystem::path> ReadTableFolder(const Arguments& arguments) {
  if (AreTablesOff(arguments)) return std::nullopt;
  const std::optional<std::string_view> named = arguments.Text(kTablebasesFlag);
  return named.has_value() ? WithHome(*named) : DataFolder("tablebases");
}

absl::StatusOr<std::filesystem::path> ReadExistingTableFolder(const Arguments& arguments) {
  std::filesystem::path folder = ReadTableFolder(arguments).value_or("");
  if (std::error_code error; arguments.Has(kTablebasesFlag) && !AreTablesOff(arguments) &&
                             !std::filesystem::is_directory(folder, error)) {
    return BadInput("there is no folder ", QuotePath(folder.string()), " for the endgame tables");
  }
  if (std::ranges::none_of(arguments.given() | std::views::values, IsOutput)) return folder;
  std::error_code unknown;
  for (std::filesystem::directory_iterator file(folder, unknown), end; file != end;
       file.increment(unknown)) {
    if (HasWord(".wdl .dtm", file->path().extension().string()))
      RETURN_IF_ERROR(ProtectInput(file->path().string(), arguments));
  }
  return folder;
}

void PrintWarnings(Analyst& analyst, const Console& console) {
  for (const std::string& warning : analyst.TakeWarnings()) console.Complain("warning: " + warning);
}

absl::StatusOr<EngineOptions> ReadEngineOptions(const Arguments& arguments,
                                                const EngineOptions& defaults) {
  ASSIGN_OR_RETURN(const auto threads,
                   arguments.Integer(kThreadsFlag, 1, EngineOptions::kMaxThreads));
  ASSIGN_OR_RETURN(const auto megabytes, arguments.Megabytes(kHashFlag));
  ASSIGN_OR_RETURN(const CpuLevel cpu, ReadCpuLevel(arguments, defaults.cpu));
  ASSIGN_OR_RETURN(std::string weights, ReadWeights(arguments));
  ASSIGN_OR_RETURN(const auto evaluation, arguments.Choice(kEvalFlag, kEvaluationNames));
  ASSIGN_OR_RETURN(const std::filesystem::path folder, ReadExistingTableFolder(arguments));
  return EngineOptions{threads.value_or(defaults.threads),
                       megabytes.value_or(defaults.hash_megabytes),
                       cpu,
                       std::move(weights),
                       !AreTablesOff(arguments),
                       FolderStore(folder),
                       evaluation ? static_cast<Evaluation>(*evaluation) : defaults.evaluation};
}

absl::StatusOr<std::optional<int>> ReadLevel(const Arguments& arguments, std::string_view others) {
  if (!arguments.Has(kLevelFlag)) return std::nullopt;
  if (const std::optional<int> level = ParseLevel(NormalizeTyped(*arguments.Text(kLevelFlag))))
    return level;
  return arguments.Invalid(
      kLevelFlag, absl::StrCat("a whole number from ", kWeakestLevel, " to ", kStrongestLevel,
                               others, ", or a name such as novice"));
}

absl::StatusOr<std::optional<TimeControl>> ReadClock(const Arguments& arguments) {
  const std::string_view text = arguments.Text(kClockFlag).value_or("off");
  if (absl::EqualsIgnoreCase(text, "off")) return std::nullopt;
  const absl::StatusOr<TimeControl> control = TimeControl::Parse(text);
  if (!control.ok()) return UsageError("--clock: ", control.status().message());
  return *control;
}

absl::StatusOr<PlayingStyle> ReadStyle(const Variant& variant, const Arguments& arguments,
                                       int level, bool repeatable, bool has_clock) {
  PlayingStyle style = StyleOfLevel(variant.info(), level, repeatable);
  if (has_clock) style = OnTheClock(style);
  ASSIGN_OR_RETURN(const SearchFeatures features, ReadFeatures(variant, arguments));
  if (arguments.Has(kAlgorithmFlag)) style.features.UseThroughout(features.algorithm);
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(arguments));
  if (style.features.lookup && arguments.Has(kLevelFlag))
    IgnoreIfLookedUp(variant.info(), arguments);
  if (style.limits.depth.has_value() && limits.depth > style.limits.depth)
    arguments.Ignore({kDepthFlag}, absl::StrCat("at level ", level, ", which looks less far"));
  return Within(style, limits);
}

absl::StatusOr<uint64_t> ReadSeed(const Arguments& arguments) {
  // Short enough to type again.
  constexpr uint64_t kFreshSeeds = 1'000'000;
  ASSIGN_OR_RETURN(const std::optional<uint64_t> seed, arguments.Count(kSeedFlag, 0));
  return seed.has_value() ? *seed : std::random_device()() % kFreshSeeds;
}

absl::StatusOr<Shard> ReadShard(const Arguments& arguments) {
  if (!arguments.Has(kShardFlag)) return Shard();
  const std::vector<std::string_view> parts = absl::StrSplit(*arguments.Text(kShardFlag), '/');
  int number = 0;
  int count = 0;
  if (parts.size() == 2 && absl::SimpleAtoi(parts[0], &number) &&
      absl::SimpleAtoi(parts[1], &count) && number >= 1 && number <= count) {
    return Shard{number - 1, count};
  }
  return arguments.Invalid(kShardFlag, "a part from 1 and the number of parts, such as 2/8");
}

}  // namespace crownhead::cli
