#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "api/json.h"
#include "engine/base/cpu.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/system.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/common_flags.h"
#include "tools/tablebase/makefile.h"
#include "tools/tablebase/sample.h"
#include "tools/tablebase/super_folder.h"
#include "tools/tablebase/table_folder.h"

namespace crownhead::cli {
namespace {

using tablebase::Job;
using tablebase::Material;

enum class Action : uint8_t { kBuild, kPlan, kVerify, kInfo, kSample };
constexpr std::array<std::string_view, 5> kActions = {"build", "plan", "verify", "info", "sample"};

constexpr Flag kActionFlag = {"action", "ACTION", "build, plan, verify, info or sample.",
                              OneOf<kActions>};
constexpr Flag kPiecesFlag = {
    "pieces", "N",
    "Up to this many pieces, from 2 to 8. Default: 6, or for verify and info all that is there. In "
    "Super Checkers, the most and the default are 4."};
constexpr Flag kDistancesFlag = {
    "distances", "N",
    "Keep the distance to the end for up to this many pieces. Default: 5. At most 6."};
constexpr Flag kSliceFlag = {
    "slice", "NAME",
    "Only this slice, such as 2m1k-3k: two men and a king against three kings. 'build' also takes "
    "one part of a large slice, such as 4k-1m3k-part1."};
constexpr Flag kRenewFlag = {"renew", "", "Also build again the tables that have an older format."};
constexpr Flag kCountFlag = {"count", "N", "How many positions to sample. Default: 10."};

constexpr int kUsualPieces = 6;

std::string SliceName(const Arguments& arguments) {
  return absl::AsciiStrToLower(NormalizeTyped(arguments.Text(kSliceFlag).value_or("")));
}

absl::StatusOr<std::vector<Material>> ReadSlices(const Arguments& arguments, int usual_pieces) {
  RETURN_IF_ERROR(arguments.Exclude(kSliceFlag, kPiecesFlag));
  if (arguments.Has(kSliceFlag)) {
    const std::string name = SliceName(arguments);
    const std::optional<Material> slice = tablebase::FindSlice(name.substr(0, name.find("-part")));
    if (!slice.has_value())
      return arguments.Invalid(kSliceFlag,
                               "the men and kings of each side, 8 at most in all, such as 2m1k-3k");
    return std::vector{*slice};
  }
  ASSIGN_OR_RETURN(const auto pieces, arguments.Integer(kPiecesFlag, 2, tablebase::kMostPieces));
  return tablebase::SlicesUpTo(pieces.value_or(usual_pieces));
}

absl::StatusOr<std::vector<Job>> ReadJobs(const tablebase::TableGame& game,
                                          const Arguments& arguments) {
  ASSIGN_OR_RETURN(const auto distances,
                   arguments.Integer(kDistancesFlag, 0, tablebase::kMostDistancePieces));
  ASSIGN_OR_RETURN(const std::vector<Material> slices, ReadSlices(arguments, kUsualPieces));
  std::vector<Job> jobs =
      tablebase::JobsFor(game, slices, distances.value_or(tablebase::kUsualDistancePieces));
  const std::string name = SliceName(arguments);
  if (!absl::StrContains(name, "-part")) return jobs;
  for (const Job& job : jobs) {
    if (name.ends_with(absl::StrCat("-part", job.part.number)) && !job.part.is_whole())
      return std::vector{job};
  }
  return arguments.Invalid(kSliceFlag, "a slice, or one of the parts that 'tablebase plan' names");
}

absl::Status Plan(const tablebase::TableFolder& tables, const Arguments& arguments) {
  for (const Flag& flag : {kSliceFlag, kJsonFlag}) {
    if (arguments.Has(flag)) return UsageError("a plan takes no --", flag.name);
  }
  ASSIGN_OR_RETURN(const std::vector<Job> jobs, ReadJobs(tables.game, arguments));
  std::error_code unknown;
  const std::filesystem::path program = ProgramPath();
  ASSIGN_OR_RETURN(
      const std::string makefile,
      FormatMakefile(jobs, std::filesystem::absolute(tables.folder, unknown).lexically_normal(),
                     program.empty() ? "crownhead" : program));
  tables.console.out << makefile;
  return absl::OkStatus();
}

absl::Status Sample(const Variant& variant, const Arguments& arguments, const Console& console) {
  constexpr int kMostPositions = 1'000'000;
  constexpr int kUsualCount = 10;
  ASSIGN_OR_RETURN(const auto pieces, arguments.Integer(kPiecesFlag, 2, tablebase::kMostPieces));
  ASSIGN_OR_RETURN(const auto count, arguments.Integer(kCountFlag, 1, kMostPositions));
  ASSIGN_OR_RETURN(const uint64_t seed, ReadSeed(arguments));
  ASSIGN_OR_RETURN(const EngineOptions options,
                   ReadEngineOptions(arguments, {.hash_megabytes = 1}));
  ASSIGN_OR_RETURN(const auto analyst, variant.CreateAnalyst(options));
  const auto positions = tablebase::SampleWonEndings(
      variant, *analyst, pieces.value_or(kUsualPieces), count.value_or(kUsualCount), seed);
  PrintWarnings(*analyst, console);
  RETURN_IF_ERROR(positions.status());
  for (const std::string& position : *positions) {
    if (arguments.Has(kJsonFlag)) {
      WriteJson(console.out, {{"position", position}});
    } else {
      console.out << position << '\n';
    }
  }
  return absl::OkStatus();
}

absl::Status RunForSuper(Action action, const super_tables::TableFolder& tables, bool required) {
  if (action == Action::kBuild) return tables.Build();
  ASSIGN_OR_RETURN(const bool is_sound,
                   action == Action::kInfo ? tables.Describe() : tables.Verify(required));
  return is_sound ? absl::OkStatus() : AlreadyReported();
}

absl::Status RunTablebase(const Arguments& arguments, const Console& console) {
  ASSIGN_OR_RETURN(const std::optional<int> chosen, arguments.Choice(kActionFlag, kActions));
  if (!chosen.has_value())
    return UsageError("tablebase needs an action: ",
                      kActionFlag.help.substr(0, kActionFlag.help.size() - 1));
  const auto action = static_cast<Action>(*chosen);
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(arguments));
  if (!HasTables(variant->info()))
    return UsageError("endgame tables are for ", GamesWith(HasTables), ", not ",
                      variant->info().name);
  const std::string in_action = absl::StrCat("in 'tablebase ", kActions[*chosen], "'");
  if (action != Action::kBuild && action != Action::kVerify)
    arguments.Ignore({kThreadsFlag}, in_action);
  if (action == Action::kPlan || action == Action::kInfo) arguments.Ignore({kCpuFlag}, in_action);
  if (action != Action::kBuild) arguments.Ignore({kRenewFlag}, in_action);
  const super_tables::TableGame* const super = variant->info().super_tables;
  if (super != nullptr && (action == Action::kSample || action == Action::kPlan))
    return UsageError("'tablebase ", kActions[*chosen], "' is for the 8x8 games, not ",
                      super->name);
  if (action == Action::kSample) return Sample(*variant, arguments, console);

  const std::filesystem::path folder = ReadTableFolder(arguments).value_or("");
  if (folder.empty() && (action == Action::kBuild || action == Action::kPlan))
    return UsageError("name a folder for the tables with --tablebases");
  ASSIGN_OR_RETURN(const auto threads,
                   arguments.Integer(kThreadsFlag, 1, EngineOptions::kMaxThreads));
  ASSIGN_OR_RETURN(const CpuLevel cpu, ReadCpuLevel(arguments));
  if (super != nullptr) {
    ASSIGN_OR_RETURN(const auto pieces,
                     arguments.Integer(kPiecesFlag, 2, super_tables::kMostPieces));
    arguments.Ignore({kSliceFlag, kDistancesFlag, kRenewFlag}, absl::StrCat("in ", super->name));
    arguments.WarnOfIdleFlags(console, in_action);
    return RunForSuper(action,
                       {*super, folder, pieces.value_or(super_tables::kMostPieces),
                        threads.value_or(CoreCount()), cpu, arguments.Has(kJsonFlag), console},
                       pieces.has_value());
  }
  const tablebase::TableFolder tables = {
      *variant->info().tables,  folder,  threads.value_or(CoreCount()), cpu,
      arguments.Has(kJsonFlag), console, arguments.Has(kRenewFlag)};
  if (action == Action::kPlan) return Plan(tables, arguments);
  if (action == Action::kBuild) {
    ASSIGN_OR_RETURN(std::vector<Job> jobs, ReadJobs(tables.game, arguments));
    arguments.WarnOfIdleFlags(console, in_action);
    return tables.Build(std::move(jobs));
  }
  ASSIGN_OR_RETURN(const std::vector<Material> slices,
                   ReadSlices(arguments, tablebase::kMostPieces));
  arguments.WarnOfIdleFlags(console, in_action);
  ASSIGN_OR_RETURN(const bool is_sound, action == Action::kInfo
                                            ? tables.Describe(slices)
                                            : tables.Verify(slices, arguments.Has(kPiecesFlag) ||
                                                                        arguments.Has(kSliceFlag)));
  return is_sound ? absl::OkStatus() : AlreadyReported();
}

}  // namespace

Command TablebaseCommand() {
  return {
      .name = "tablebase",
      .summary = "Build, check and describe endgame tables",
      .description =
          "The smallest endings are built in. 'build' solves larger ones, which every search "
          "then uses. It says what it expects to take, and "
          "goes on where it left off if it is run again.\n"
          "'plan' writes the same work as a Makefile, for machines that share a folder. 'verify' "
          "checks that every value follows from its "
          "successors'. 'info' lists what there is. 'sample' draws won positions of exactly "
          "--pieces at random.",
      .flags = {kActionFlag, kPiecesFlag, kDistancesFlag, kSliceFlag, kRenewFlag,
                GameFlag<HasTables>(),
                WithHelp(kTablebasesFlag,
                         "The folder. Default: ~/.local/share/crownhead/tablebases."),
                kThreadsFlag, kCpuFlag, kCountFlag, kSeedFlag, kJsonFlag},
      .examples = {{"info", "See what there is"},
                   {"verify --pieces 3", "Check the smallest tables"},
                   {"build --pieces 6",
                    "Solve 2.6 billion positions, in about ten minutes of one core"},
                   {"plan --pieces 7", "Write a Makefile for a larger build"},
                   {"sample --pieces 4 --count 3", "Endings to practise"}},
      .run = RunTablebase,
      .operand = &kActionFlag,
  };
}

}  // namespace crownhead::cli
