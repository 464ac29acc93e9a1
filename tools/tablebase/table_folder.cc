#include "tools/tablebase/table_folder.h"

#include <cstddef>
#include <map>
#include <ostream>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/json.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"
#include "platform/folder_store.h"
#include "platform/system.h"
#include "search/tablebase/built_in.h"
#include "tools/tablebase/reporting.h"

namespace crownhead::tablebase {
namespace {

absl::Status CheckMemory(uint64_t bytes) {
  const uint64_t memory = PhysicalMemoryBytes();
  if (bytes <= memory) return absl::OkStatus();
  return absl::ResourceExhaustedError(absl::StrCat("that takes about ", BytesText(bytes),
                                                   " of memory, and this machine has ",
                                                   BytesText(memory)));
}

bool PrintProblems(Library& library, const terminal::Console& console) {
  const std::vector<std::string> problems = library.TakeProblems();
  for (const std::string& problem : problems) console.Complain(problem);
  return !problems.empty();
}

bool HasAll(const Library& library, Material slice) {
  return library.Find(slice, Detail::kOutcome) != nullptr ||
         library.FindAll(slice, Detail::kOutcome).size() == PartsOf(slice).size();
}

Json SideJson(const TableFile& table, Player side, uint64_t bytes) {
  const Material material =
      side == checkers::kBlack ? table.id().slice : table.id().slice.Swapped();
  Json json = {{"game", table.id().game},
               {"slice", Name(table.id().slice)},
               {"part", table.id().part.is_whole() ? Json() : Json(table.id().part.number)},
               {"pieces", material.pieces()},
               {"mover_men", material.black.men},
               {"mover_kings", material.black.kings},
               {"other_men", material.white.men},
               {"other_kings", material.white.kings}};
  json.update(
      TallyJson(table.tallies()[side], table.id().detail == Detail::kDistance, table, bytes));
  return json;
}

}  // namespace

absl::Status TableFolder::Build(std::vector<Job> jobs) const {
  const Stopwatch stopwatch;
  RemoveOldDrafts(game.name, folder);
  const std::shared_ptr<Store> store = FolderStore(folder);
  std::vector<std::string> problems;
  int old = 0;
  const auto is_kept = [&](const Job& job) {
    const bool is_old = job.HasOldFormat(store);
    old += is_old;
    return !(is_old && renews) && job.IsDone(store, problems);
  };
  const size_t kept = std::erase_if(jobs, is_kept);
  if (old > 0 && !renews) {
    console.Complain(
        absl::StrCat("note: format 1 is slow to probe, and --renew would replace it in ",
                     Counted(old, "slice", "slices")));
  }
  for (const std::string& problem : problems)
    console.Complain("warning: " + problem + ", and will be made again");

  Cost cost;
  for (const Job& job : jobs) cost.Add(job.Estimate(threads));
  if (!jobs.empty()) {
    console.err << absl::StreamFormat(
                       "Solving %s of %s (%s positions) on %s. Expect about %s, %s of memory and "
                       "%s of disk.\n",
                       Counted(std::ssize(jobs), "slice", "slices"), game.name,
                       WithCommas(cost.positions), Counted(threads, "thread", "threads"),
                       TimeText(cost.core_seconds / threads), BytesText(cost.memory_bytes),
                       BytesText(cost.disk_bytes))
                << std::flush;
    RETURN_IF_ERROR(CheckMemory(cost.memory_bytes));
    PositionBar progress(console, cost.positions);
    for (const Job& job : jobs) {
      // Another build may be at work in the folder.
      const WorkOptions options = {threads, cpu,
                                   progress.Next(job.index().entries(), Name(job.slice, job.part))};
      if (!is_kept(job)) RETURN_IF_ERROR(job.Run(store, options));
    }
  }

  ReportBuild({game.name, folder, jobs.size(), kept, cost.positions, threads, stopwatch.seconds()},
              json, console);
  return absl::OkStatus();
}

absl::StatusOr<bool> TableFolder::Verify(std::span<const Material> slices, bool required) const {
  const Stopwatch stopwatch;
  const size_t cache = WorkingCacheMegabytes(Detail::kDistance);
  ASSIGN_OR_RETURN(const auto built_in, Library::Open(game.name, {.embedded = BuiltInTables()}));
  ASSIGN_OR_RETURN(const auto own, Library::Open(game.name, {.embedded = BuiltInTables(),
                                                             .folder = FolderStore(folder),
                                                             .prefers_folder = true,
                                                             .cache_megabytes = cache}));
  int faults = PrintProblems(*own, console);

  std::vector<std::pair<const TableFile*, Library*>> tables;
  uint64_t positions = 0;
  for (const Material slice : slices) {
    if (required && !HasAll(*own, slice)) {
      console.Complain(absl::StrCat("there is no sound table for ", Name(slice), " in ",
                                    QuotePath(folder.string())));
      ++faults;
    }
    for (Library* const library : {built_in.get(), own.get()}) {
      for (const Detail detail : {Detail::kOutcome, Detail::kDistance}) {
        for (const TableFile* const table : library->FindAll(slice, detail)) {
          if (library == own.get() && table->is_in_memory()) continue;
          RETURN_IF_ERROR(CheckMemory(2 * table->index().placements()));
          tables.emplace_back(table, library);
          positions += table->index().entries();
        }
      }
    }
  }

  {
    PositionBar progress(console, positions);
    for (const auto& [table, library] : tables) {
      const WorkOptions options = {
          threads, cpu,
          progress.Next(table->index().entries(), Name(table->id().slice, table->id().part))};
      absl::Status status = table->CheckBlocks();
      if (status.ok()) status = game.verify(*table, *library, options);
      if (status.ok()) continue;
      console.Complain(status.message());
      ++faults;
    }
  }
  ReportCheck({game.name, tables.size(), positions, faults == 0, stopwatch.seconds()}, json,
              console);
  return faults == 0;
}

absl::StatusOr<bool> TableFolder::Describe(std::span<const Material> slices) const {
  ASSIGN_OR_RETURN(const auto library,
                   Library::Open(game.name, {BuiltInTables(), FolderStore(folder)}));
  std::map<int, SizeRow> rows;
  for (const Material slice : slices) {
    SizeRow& row = rows[slice.pieces()];
    ++row.slices;
    row.built_in += game.IsBuiltIn(slice);
    std::vector<const TableFile*> fullest;
    uint64_t bytes = 0;
    for (const Detail detail : {Detail::kOutcome, Detail::kDistance}) {
      const std::vector<const TableFile*> tables = library->FindAll(slice, detail);
      if (tables.empty()) continue;
      fullest = tables;
      row.tables[static_cast<int>(detail)] +=
          tables[0]->id().part.is_whole() || HasAll(*library, slice);
      for (const TableFile* const table : tables) {
        bytes += table->bytes();
        row.bytes[static_cast<int>(detail)] += table->bytes();
      }
    }
    for (const TableFile* const table : fullest) {
      for (Player side = 0; side < table->index().stored_sides(); ++side) {
        row.tally.Add(table->tallies()[side]);
        if (json) WriteJson(console.out, SideJson(*table, side, bytes));
      }
    }
  }
  if (!json) PrintRows(game.name, folder, rows, console);
  return !PrintProblems(*library, console);
}

}  // namespace crownhead::tablebase
