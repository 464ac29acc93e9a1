#include "tools/checkerboard/settings.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "api/analyst.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::checkerboard {
namespace {

constexpr std::string_view kHeading = "crownhead-checkerboard 1";
constexpr std::string_view kFolder = "dbpath";
// The dialog has room for no more.
constexpr size_t kLongestFolder = 255;

struct Number {
  std::string_view name;
  int Settings::* member;
  int least;
  int most;
};

constexpr Number kNumbers[] = {
    {"hashsize", &Settings::hash_megabytes, 1, 1 << 20},
    {"searchthreads", &Settings::threads, 1, EngineOptions::kMaxThreads},
    {"book", &Settings::book, 0, 3},
    {"allscores", &Settings::all_scores, 0, 1},
    {"enable_wld", &Settings::uses_tables, 0, 1},
};

const Number* FindNumber(std::string_view name) {
  const Number* const found = std::ranges::find(kNumbers, name, &Number::name);
  return found == std::end(kNumbers) ? nullptr : found;
}

}  // namespace

std::optional<std::string> Settings::Get(std::string_view name) const {
  if (const Number* number = FindNumber(name)) return absl::StrCat(this->*number->member);
  return name == kFolder ? std::optional(table_folder) : std::nullopt;
}

absl::Status Settings::Set(std::string_view name, std::string_view value) {
  if (name == kFolder) {
    if (value.size() > kLongestFolder || !IsUtf8(value) ||
        std::ranges::any_of(value, absl::ascii_iscntrl))
      return BadInput(name, " must be a folder's name, of up to ", kLongestFolder, " bytes");
    // Explorer copies a path in quotes.
    table_folder = Trimmed(value, "\" ");
    return absl::OkStatus();
  }
  const Number* const number = FindNumber(name);
  if (number == nullptr) return BadInput("there is no setting ", Quote(name));
  int read = 0;
  if (!absl::SimpleAtoi(value, &read) || read < number->least || read > number->most)
    return BadInput(name, " is from ", number->least, " to ", number->most, ", not ", Quote(value));
  this->*number->member = read;
  return absl::OkStatus();
}

std::string Settings::Format() const {
  std::string text = absl::StrCat(kHeading, "\n");
  for (const Number& number : kNumbers)
    absl::StrAppend(&text, number.name, " ", this->*number.member, "\n");
  return absl::StrCat(text, kFolder, " ", table_folder, "\n");
}

absl::Status Settings::Parse(std::string_view text) {
  bool has_heading = false;
  for (std::string_view line : absl::StrSplit(absl::StripPrefix(text, "\ufeff"),
                                              absl::ByAnyChar("\r\n"), absl::SkipWhitespace())) {
    line = absl::StripAsciiWhitespace(line);
    if (!std::exchange(has_heading, true)) {
      if (line != kHeading) return BadInput("it must start with '", kHeading, "'");
      continue;
    }
    const std::pair<std::string_view, std::string_view> words =
        absl::StrSplit(line, absl::MaxSplits(absl::ByAnyChar(" \t"), 1));
    RETURN_IF_ERROR(Set(words.first, words.second));
  }
  return absl::OkStatus();
}

}  // namespace crownhead::checkerboard
