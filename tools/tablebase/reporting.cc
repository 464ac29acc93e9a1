#include "tools/tablebase/reporting.h"

#include <cmath>
#include <ostream>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/wording.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"

namespace crownhead::tablebase {
namespace {

int64_t Millions(uint64_t positions) { return static_cast<int64_t>(positions / 1'000'000); }

}  // namespace

PositionBar::PositionBar(const terminal::Console& console, uint64_t positions)
    : bar_(console, Millions(positions)) {}

std::function<void(double)> PositionBar::Next(uint64_t positions, const std::string& name) {
  const uint64_t before = std::exchange(done_, done_ + positions);
  return [this, before, positions, note = "million positions, at " + name](double share) {
    bar_.Show(Millions(before + static_cast<uint64_t>(share * static_cast<double>(positions))),
              note);
  };
}

std::string BytesText(uint64_t bytes) {
  if (bytes < 1000) return absl::StrCat(bytes, " B");
  std::string text = Abbreviated(static_cast<double>(bytes));
  return text.insert(text.size() - 1, " ") + "B";
}

std::string TimeText(double seconds) {
  if (seconds < 100) return absl::StrFormat("%.0f s", std::ceil(seconds));
  return seconds < 6000 ? absl::StrFormat("%.1f minutes", seconds / 60)
                        : absl::StrFormat("%.1f hours", seconds / 3600);
}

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

void ReportBuild(const BuildReport& report, bool json, const terminal::Console& console) {
  if (json) {
    return WriteJson(console.out, {{"game", report.game},
                                   {"folder", report.folder.string()},
                                   {"built", report.built},
                                   {"kept", report.kept},
                                   {"positions", report.positions},
                                   {"threads", report.threads},
                                   {"seconds", report.seconds}});
  }
  console.out << absl::StreamFormat("Built %s in %s, and kept %d that were done, in %s.\n",
                                    Counted(static_cast<int64_t>(report.built), "slice", "slices"),
                                    TimeText(report.seconds), report.kept,
                                    QuotePath(report.folder.string()));
}

void ReportCheck(const CheckReport& report, bool json, const terminal::Console& console) {
  if (json) {
    return WriteJson(console.out, {{"game", report.game},
                                   {"tables", report.tables},
                                   {"positions", report.positions},
                                   {"ok", report.ok},
                                   {"seconds", report.seconds}});
  }
  console.out << absl::StreamFormat(
      "Checked %s of %s (%s values) in %s: %s.\n",
      Counted(static_cast<int64_t>(report.tables), "table", "tables"), report.game,
      WithCommas(report.positions), TimeText(report.seconds),
      report.ok ? "every value follows from its successors"
                : "not all is sound; 'tablebase build' replaces damaged files, and those with a "
                  "wrong value once you delete them");
}

void PrintRows(std::string_view game, const std::filesystem::path& folder,
               const std::map<int, SizeRow>& rows, const terminal::Console& console) {
  constexpr char kRow[] = "%6s %8s %15s %6s %6s %6s %8s %9s %9s  %s\n";
  console.out << "Endgame tables for " << game << " in " << QuotePath(folder.string()) << "\n\n"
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
        row.tables[1] > 0 ? absl::StrCat(tally.longest_win, row.has_longer_wins ? "+" : "") : "-",
        row.bytes[0] > 0 ? BytesText(row.bytes[0]) : "-",
        row.tables[1] > 0 ? BytesText(row.bytes[1]) : "-",
        row.built_in == row.slices ? "built in"
        : row.built_in > 0         ? absl::StrCat(row.built_in, " built in")
                                   : "");
  }
  console.out << "\nResults are for the player to move, and the longest win is in plies.\n";
}

Json TallyJson(const Tally& tally, bool has_distances, const BlockFile& file,
               uint64_t slice_bytes) {
  return {{"positions", tally.positions()},
          {"wins", tally.wins},
          {"draws", tally.draws},
          {"losses", tally.losses},
          {"longest_win_plies", has_distances ? Json(tally.longest_win) : Json()},
          {"built_in", file.is_in_memory()},
          {"slice_bytes", slice_bytes}};
}

}  // namespace crownhead::tablebase
