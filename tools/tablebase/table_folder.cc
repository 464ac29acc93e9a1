#include "tools/tablebase/table_folder.h"

#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <ostream>
#include <string_view>
#include <system_error>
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
#include "tools/terminal/progress_bar.h"

namespace crownhead::tablebase {
namespace {

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

std::string TimeText(double seconds) {
  if (seconds < 100) return absl::StrFormat("%.0f s", std::ceil(seconds));
  return seconds < 6000 ? absl::StrFormat("%.1f minutes", seconds / 60)
                        : absl::StrFormat("%.1f hours", seconds / 3600);
}

// A bar that counts millions of positions, through one slice after another.
class SliceProgress {
 public:
  SliceProgress(const terminal::Console& console, uint64_t positions)
      : bar_(console, Millions(positions)) {}

  std::function<void(double)> Next(Material slice) {
    const uint64_t before = std::exchange(done_, done_ + SliceIndex(slice).entries());
    return [this, before, note = "million positions, at " + Name(slice)](double share) {
      bar_.Show(
          Millions(before + static_cast<uint64_t>(share * static_cast<double>(done_ - before))),
          note);
    };
  }

 private:
  static int64_t Millions(uint64_t positions) {
    return static_cast<int64_t>(positions / 1'000'000);
  }

  terminal::ProgressBar bar_;
  uint64_t done_ = 0;
};

absl::Status CheckMemory(uint64_t bytes) {
  const uint64_t memory = PhysicalMemoryBytes();
  if (bytes <= memory) return absl::OkStatus();
  return absl::ResourceExhaustedError(absl::StrCat("that takes about ", BytesText(bytes),
                                                   " of memory, and this machine has ",
                                                   BytesText(memory)));
}

// A build that was killed while writing leaves a draft. A recent one may be another build's.
void RemoveOldDrafts(std::string_view game, const std::filesystem::path& folder) {
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
  std::error_code error;
  for (std::filesystem::directory_iterator file(folder, error), end; !error && file != end;
       file.increment(error)) {
    const std::filesystem::path table = file->path().stem().stem();
    const bool is_draft = file->path().extension() == ".part" &&
                          table.string().starts_with(absl::StrCat(game, "-")) &&
                          (table.extension() == ".wdl" || table.extension() == ".dtm");
    if (std::error_code ignored; is_draft && file->last_write_time(ignored) < long_ago)
      std::filesystem::remove(file->path(), ignored);
  }
}

bool PrintProblems(Library& library, const terminal::Console& console) {
  const std::vector<std::string> problems = library.TakeProblems();
  for (const std::string& problem : problems) console.Complain(problem);
  return !problems.empty();
}

Json SideJson(const TableFile& table, Player side, uint64_t bytes) {
  const Material material =
      side == checkers::kBlack ? table.id().slice : table.id().slice.Swapped();
  const Tally& tally = table.tallies()[side];
  return {{"game", table.id().game},
          {"slice", Name(table.id().slice)},
          {"pieces", material.pieces()},
          {"mover_men", material.black.men},
          {"mover_kings", material.black.kings},
          {"other_men", material.white.men},
          {"other_kings", material.white.kings},
          {"positions", tally.positions()},
          {"wins", tally.wins},
          {"draws", tally.draws},
          {"losses", tally.losses},
          {"longest_win_plies",
           table.id().detail == Detail::kDistance ? Json(tally.longest_win) : Json()},
          {"built_in", table.is_in_memory()},
          {"slice_bytes", bytes}};
}

}  // namespace

std::string BytesText(uint64_t bytes) {
  if (bytes < 1000) return absl::StrCat(bytes, " B");
  std::string text = Abbreviated(static_cast<double>(bytes));
  return text.insert(text.size() - 1, " ") + "B";
}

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
    SliceProgress progress(console, cost.positions);
    for (const Job& job : jobs) {
      // Another build may be at work in the folder.
      const WorkOptions options = {threads, cpu, progress.Next(job.slice)};
      if (!is_kept(job)) RETURN_IF_ERROR(job.Run(store, options));
    }
  }

  if (json) {
    WriteJson(console.out, {{"game", game.name},
                            {"folder", folder.string()},
                            {"built", jobs.size()},
                            {"kept", kept},
                            {"positions", cost.positions},
                            {"threads", threads},
                            {"seconds", stopwatch.seconds()}});
  } else {
    console.out << absl::StreamFormat("Built %s in %s, and kept %d that were done, in %s.\n",
                                      Counted(std::ssize(jobs), "slice", "slices"),
                                      TimeText(stopwatch.seconds()), kept,
                                      QuotePath(folder.string()));
  }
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
    if (required && own->Find(slice, Detail::kOutcome) == nullptr) {
      console.Complain(absl::StrCat("there is no sound table for ", Name(slice), " in ",
                                    QuotePath(folder.string())));
      ++faults;
    }
    for (Library* const library : {built_in.get(), own.get()}) {
      for (const Detail detail : {Detail::kOutcome, Detail::kDistance}) {
        const TableFile* const table = library->Find(slice, detail);
        if (table == nullptr || (library == own.get() && table->is_in_memory())) continue;
        RETURN_IF_ERROR(CheckMemory(2 * table->index().placements()));
        tables.emplace_back(table, library);
        positions += table->index().entries();
      }
    }
  }

  {
    SliceProgress progress(console, positions);
    for (const auto& [table, library] : tables) {
      const WorkOptions options = {threads, cpu, progress.Next(table->id().slice)};
      absl::Status status = table->CheckBlocks();
      if (status.ok()) status = game.verify(*table, *library, options);
      if (status.ok()) continue;
      console.Complain(status.message());
      ++faults;
    }
  }
  if (json) {
    WriteJson(console.out, {{"game", game.name},
                            {"tables", tables.size()},
                            {"positions", positions},
                            {"ok", faults == 0},
                            {"seconds", stopwatch.seconds()}});
  } else {
    console.out << absl::StreamFormat(
        "Checked %s of %s (%s values) in %s: %s.\n", Counted(std::ssize(tables), "table", "tables"),
        game.name, WithCommas(positions), TimeText(stopwatch.seconds()),
        faults == 0 ? "every value follows from its successors"
                    : "not all is sound; 'tablebase build' replaces damaged files");
  }
  return faults == 0;
}

absl::StatusOr<bool> TableFolder::Describe(std::span<const Material> slices) const {
  ASSIGN_OR_RETURN(const auto library,
                   Library::Open(game.name, {BuiltInTables(), FolderStore(folder)}));
  struct Row {
    int slices = 0;
    int built_in = 0;
    std::array<int, 2> tables{};  // By Detail.
    std::array<uint64_t, 2> bytes{};
    Tally tally;
  };
  std::map<int, Row> rows;
  for (const Material slice : slices) {
    Row& row = rows[slice.pieces()];
    ++row.slices;
    row.built_in += game.IsBuiltIn(slice);
    const TableFile* fullest = nullptr;
    uint64_t bytes = 0;
    for (const Detail detail : {Detail::kOutcome, Detail::kDistance}) {
      const TableFile* const table = library->Find(slice, detail);
      if (table == nullptr) continue;
      fullest = table;
      bytes += table->bytes();
      ++row.tables[static_cast<int>(detail)];
      row.bytes[static_cast<int>(detail)] += table->bytes();
    }
    for (Player side = 0; fullest != nullptr && side < slice.stored_sides(); ++side) {
      row.tally.Add(fullest->tallies()[side]);
      if (json) WriteJson(console.out, SideJson(*fullest, side, bytes));
    }
  }
  if (!json) {
    constexpr char kRow[] = "%6s %8s %15s %6s %6s %6s %8s %9s %9s  %s\n";
    console.out << "Endgame tables for " << game.name << " in " << QuotePath(folder.string())
                << "\n\n"
                << absl::StreamFormat(kRow, "pieces", "slices", "positions", "won", "drawn", "lost",
                                      "longest", "outcomes", "distances", "");
    for (const auto& [pieces, row] : rows) {
      const Tally& tally = row.tally;
      if (tally.positions() == 0) continue;
      const auto share = [&](uint64_t count) {
        return absl::StrFormat(
            "%.1f%%", 100 * static_cast<double>(count) / static_cast<double>(tally.positions()));
      };
      console.out << absl::StreamFormat(
          kRow, absl::StrCat(pieces), absl::StrCat(row.tables[0], "/", row.slices),
          WithCommas(tally.positions()), share(tally.wins), share(tally.draws), share(tally.losses),
          row.tables[1] > 0 ? absl::StrCat(tally.longest_win) : "-", BytesText(row.bytes[0]),
          row.tables[1] > 0 ? BytesText(row.bytes[1]) : "-",
          row.built_in == row.slices ? "built in"
          : row.built_in > 0         ? absl::StrCat(row.built_in, " built in")
                                     : "");
    }
    console.out << "\nResults are for the player to move, and the longest win is in plies.\n";
  }
  return !PrintProblems(*library, console);
}

}  // namespace crownhead::tablebase
