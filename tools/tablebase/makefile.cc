#include "tools/tablebase/makefile.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::tablebase {
namespace {

std::string ForShell(const std::filesystem::path& path) {
  return absl::StrCat(
      "'",
      absl::StrReplaceAll(path.generic_string(), {{"'", R"('\'')"}, {"$", "$$"}, {"#", R"(\#)"}}),
      "'");
}

std::string ForRule(const std::filesystem::path& path) {
  return absl::StrReplaceAll(path.generic_string(),
                             {{" ", R"(\ )"}, {":", R"(\:)"}, {"$", "$$"}, {"#", R"(\#)"}});
}

// The file that a job writes last stands for all of them.
std::string TargetOf(const Job& job) { return "$(TABLES)/" + job.Outputs().back().FileName(); }

}  // namespace

absl::StatusOr<std::string> FormatMakefile(std::span<const Job> jobs,
                                           const std::filesystem::path& folder,
                                           const std::filesystem::path& program) {
  if (const size_t at = folder.generic_string().find_first_of("\t\n\r\\%;=*?[]()|");
      at != std::string::npos) {
    return BadInput("make cannot name a folder with ", Quote(folder.generic_string().substr(at, 1)),
                    " in it: ", QuotePath(folder.generic_string()));
  }
  std::string text = absl::StrCat(
      "# Endgame tables, a job for each slice or part. Run it with make -j, or through a cluster's "
      "scheduler.\n"
      "# A table never goes out of date, so inputs only give the order.\n\n"
      "CROWNHEAD = ",
      ForShell(program), "\nTHREADS = 1\nTABLES = ", ForRule(folder),
      "\nFOLDER = ", ForShell(folder), "\n\n.PHONY: all\nall:");
  for (const Job& job : jobs) absl::StrAppend(&text, " \\\n  ", TargetOf(job));
  for (const Job& job : jobs) {
    const Cost cost = job.Estimate(1);
    absl::StrAppendFormat(&text, "\n\n# %d positions: about %.0f s and %d MB of memory.\n%s: |",
                          cost.positions, std::ceil(cost.core_seconds),
                          (cost.memory_bytes >> 20) + 1, TargetOf(job));
    for (const TableId& input : job.Inputs()) {
      const auto makes = [&input](const Job& other) {
        return other.slice == input.slice && other.part.number == input.part.number;
      };
      absl::StrAppend(&text, " \\\n  ", TargetOf(*std::ranges::find_if(jobs, makes)));
    }
    absl::StrAppendFormat(&text,
                          "\n\t$(CROWNHEAD) tablebase build --game %s --slice %s --distances %d "
                          "--threads $(THREADS) --tablebases $(FOLDER)",
                          job.game->name, Name(job.slice, job.part),
                          job.detail == Detail::kDistance ? job.slice.pieces() : 0);
  }
  return text + "\n";
}

}  // namespace crownhead::tablebase
