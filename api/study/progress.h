// Which puzzles a person has done, and when the missed ones come back. The caller stores the text.
//
//   ASSIGN_OR_RETURN(Progress progress, Progress::Parse(stored));   // Never overwrite it on
//   failure. ASSIGN_OR_RETURN(const Day today, ParseDay("2027-01-31")); std::vector<Puzzle> plan =
//   progress.Due(today);                 // Then those that are IsNew. progress.Record(plan[0],
//   /*is_missed=*/false, today); stored = progress.Text();

#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/json.h"
#include "api/study/puzzle.h"

namespace crownhead::study {

// In the person's own calendar.
using Day = std::chrono::sys_days;

// Both have the form "2027-01-31".
absl::StatusOr<Day> ParseDay(std::string_view text);
std::string DayText(Day day);

class Progress {
 public:
  // Fails, with the cause, if it is damaged or of a newer version. Where nothing is stored yet, use
  // Progress().
  static absl::StatusOr<Progress> Parse(std::string_view text);
  // See docs/practice.md.
  std::string Text() const;

  // A miss comes back tomorrow. Each time that it is then solved when due, it stays away longer,
  // and at last for good. Returns when it is next due, if it ever is.
  std::optional<Day> Record(const Puzzle& puzzle, bool is_missed, Day today);

  bool IsNew(const Puzzle& puzzle) const { return !entries_.contains(puzzle.Id()); }
  bool IsDue(const Puzzle& puzzle, Day today) const;
  // Wherever they came from, the longest due first.
  std::vector<Puzzle> Due(Day today) const;

  struct Summary {
    int tried = 0;
    int learnt = 0;  // They will not come back.
    int due = 0;
    std::optional<Day> next_due;  // After today.
  };
  Summary SumUp(Day today) const;

 private:
  struct Entry {
    Puzzle puzzle;
    int solved = 0;
    int missed = 0;
    int streak = 0;  // Of solutions on time, since the last miss.
    std::optional<Day> due;
  };

  static absl::StatusOr<Entry> ParseEntry(const Json& json, const std::vector<Puzzle>& shipped);

  std::map<std::string, Entry> entries_;  // By Puzzle::Id.
};

// {"tried", "learnt", "due", "next_due"}.
Json SummaryJson(const Progress::Summary& summary);

}  // namespace crownhead::study
