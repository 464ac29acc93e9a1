#include "api/study/progress.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"

namespace crownhead::study {
namespace {

constexpr int kVersion = 1;
// Until a missed puzzle comes back, by how often in a row it has since been solved.
constexpr std::array kDaysAway = {1, 3, 7, 21};
constexpr int kMostCount = 1'000'000;
constexpr Day kLastDay = std::chrono::year(9999) / 12 / 31;

absl::StatusOr<int> CountAt(const Json& json, const char* key) {
  const auto found = json.find(key);
  if (found == json.end() || !found->is_number_integer() || *found < 0 || *found > kMostCount)
    return BadInput("its '", key, "' is not a count");
  return found->get<int>();
}

Json DayJson(std::optional<Day> day) { return day.has_value() ? Json(DayText(*day)) : Json(); }

}  // namespace

absl::StatusOr<Day> ParseDay(std::string_view text) {
  int year = 0;
  unsigned month = 0;
  unsigned day = 0;
  if (text.size() == 10 && absl::SimpleAtoi(text.substr(0, 4), &year) &&
      absl::SimpleAtoi(text.substr(5, 2), &month) && absl::SimpleAtoi(text.substr(8), &day)) {
    const auto date = std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day);
    if (year > 0 && date.ok() && DayText(date) == text) return Day(date);
  }
  return BadInput(Quote(text), " is not a date such as 2027-01-31");
}

std::string DayText(Day day) {
  const std::chrono::year_month_day date(day);
  return absl::StrFormat("%04d-%02d-%02d", static_cast<int>(date.year()),
                         static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

absl::StatusOr<Progress::Entry> Progress::ParseEntry(const Json& json,
                                                     const std::vector<Puzzle>& shipped) {
  Entry entry;
  ASSIGN_OR_RETURN(entry.puzzle, ParsePuzzle(json, shipped));
  ASSIGN_OR_RETURN(entry.solved, CountAt(json, "solved"));
  ASSIGN_OR_RETURN(entry.missed, CountAt(json, "missed"));
  ASSIGN_OR_RETURN(entry.streak, CountAt(json, "streak"));
  const auto due = json.find("due");
  if (due == json.end() || !(due->is_null() || due->is_string()))
    return BadInput("its 'due' is neither a date nor null");
  if (due->is_string()) {
    ASSIGN_OR_RETURN(entry.due, ParseDay(due->get<std::string>()));
  }
  return entry;
}

absl::StatusOr<Progress> Progress::Parse(std::string_view text) {
  // The library copies a value by recursion, so what lies deeper than an entry is never kept.
  constexpr int kDeepest = 4;
  const auto json = Json::parse(
      text, [](int depth, Json::parse_event_t, const Json&) { return depth <= kDeepest; },
      /*allow_exceptions=*/false);
  if (!json.is_object()) return BadInput("it is not a JSON object");
  if (!json.contains("version") || !json["version"].is_number_integer())
    return BadInput("it has no version");
  if (json["version"] != kVersion)
    return BadInput("it is of version ", json["version"].dump(), ", and this program reads ",
                    kVersion);
  if (!json.contains("puzzles") || !json["puzzles"].is_array())
    return BadInput("it has no list of puzzles");
  const std::vector<Puzzle>& shipped = ShippedPuzzles();
  Progress progress;
  for (const Json& item : json["puzzles"]) {
    const std::string place = absl::StrCat("puzzle ", progress.entries_.size() + 1);
    const absl::StatusOr<Entry> entry = ParseEntry(item, shipped);
    if (!entry.ok()) return WithContext(entry.status(), place);
    if (!progress.entries_.emplace(entry->puzzle.Id(), *entry).second)
      return BadInput(place, " is there twice");
  }
  return progress;
}

std::string Progress::Text() const {
  std::string text = absl::StrCat(R"({"version": )", kVersion, R"(, "puzzles": [)");
  for (std::string_view before = "\n"; const auto& [id, entry] : entries_) {
    Json json = PuzzleJson(entry.puzzle);
    for (const char* derived : {"id", "to_move", "task"}) json.erase(derived);
    json.update({{"solved", entry.solved},
                 {"missed", entry.missed},
                 {"streak", entry.streak},
                 {"due", DayJson(entry.due)}});
    absl::StrAppend(&text, std::exchange(before, ",\n"),
                    json.dump(-1, ' ', false, Json::error_handler_t::replace));
  }
  return text + "\n]}\n";
}

std::optional<Day> Progress::Record(const Puzzle& puzzle, bool is_missed, Day today) {
  const bool was_due = IsDue(puzzle, today);
  Entry& entry = entries_[puzzle.Id()];
  entry.puzzle = puzzle;
  int& count = is_missed ? entry.missed : entry.solved;
  count = std::min(count + 1, kMostCount);
  // To solve it again before it is due shows little.
  if (!is_missed && !was_due) return entry.due;
  entry.streak = is_missed ? 0 : std::min<int>(entry.streak + 1, kDaysAway.size());
  entry.due.reset();
  if (entry.streak < std::ssize(kDaysAway))
    entry.due = std::min<Day>(today + std::chrono::days(kDaysAway[entry.streak]), kLastDay);
  return entry.due;
}

bool Progress::IsDue(const Puzzle& puzzle, Day today) const {
  const auto found = entries_.find(puzzle.Id());
  return found != entries_.end() && found->second.due && *found->second.due <= today;
}

std::vector<Puzzle> Progress::Due(Day today) const {
  std::multimap<Day, const Puzzle*> by_day;
  for (const auto& [id, entry] : entries_) {
    if (entry.due && *entry.due <= today) by_day.emplace(*entry.due, &entry.puzzle);
  }
  std::vector<Puzzle> puzzles;
  puzzles.reserve(by_day.size());
  for (const auto& [day, puzzle] : by_day) puzzles.push_back(*puzzle);
  return puzzles;
}

Progress::Summary Progress::SumUp(Day today) const {
  Summary summary;
  for (const auto& [id, entry] : entries_) {
    ++summary.tried;
    if (!entry.due.has_value()) {
      ++summary.learnt;
    } else if (*entry.due <= today) {
      ++summary.due;
    } else {
      summary.next_due = std::min(summary.next_due.value_or(*entry.due), *entry.due);
    }
  }
  return summary;
}

Json SummaryJson(const Progress::Summary& summary) {
  return {{"tried", summary.tried},
          {"learnt", summary.learnt},
          {"due", summary.due},
          {"next_due", DayJson(summary.next_due)}};
}

}  // namespace crownhead::study
