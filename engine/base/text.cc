#include "engine/base/text.h"

#include <algorithm>
#include <cstdint>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "unicode/utf8.h"

namespace crownhead {
namespace {

// The length of the UTF-8 character that `text` starts with, or 0 if it is broken.
size_t CharacterLength(std::string_view text) {
  const auto size = static_cast<int32_t>(std::min<size_t>(text.size(), U8_MAX_LENGTH));
  int32_t length = 0;
  UChar32 code = 0;
  // NOLINTNEXTLINE(bugprone-assignment-in-if-condition): inside the macro.
  U8_NEXT(reinterpret_cast<const uint8_t*>(text.data()), length, size, code);
  return code < 0 ? 0 : length;
}

bool IsControl(std::string_view character) {
  return character < " " || (character >= "\x7f" && character < "\u00a0");
}

// Insertions, deletions, changes and swaps of neighbours.
size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<std::vector<size_t>> distance(a.size() + 1, std::vector<size_t>(b.size() + 1));
  for (size_t i = 0; i <= a.size(); ++i) {
    for (size_t j = 0; j <= b.size(); ++j) {
      size_t& best = distance[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      best = std::min({distance[i - 1][j] + 1, distance[i][j - 1] + 1,
                       distance[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        best = std::min(best, distance[i - 2][j - 2] + 1);
      }
    }
  }
  return distance[a.size()][b.size()];
}

}  // namespace

bool IsUtf8(std::string_view text) {
  while (!text.empty()) {
    const size_t length = CharacterLength(text);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

std::string NormalizeTyped(std::string_view text) {
  if (std::ranges::all_of(text, absl::ascii_isascii)) {
    return std::string(absl::StripAsciiWhitespace(text));
  }
  std::string plain = absl::StrReplaceAll(
      text, {{"\u00a0", " "},  {"\u2007", " "},  {"\u2009", " "},  {"\u202f", " "}, {"\u3000", " "},
             {"\u200b", ""},   {"\u200e", ""},   {"\u2060", ""},   {"\ufeff", ""},  {"\u2010", "-"},
             {"\u2011", "-"},  {"\u2012", "-"},  {"\u2013", "-"},  {"\u2014", "-"}, {"\u2212", "-"},
             {"\u00d7", "x"},  {"\u201c", "\""}, {"\u201d", "\""}, {"\u2018", "'"}, {"\u2019", "'"},
             {"\u2026", "..."}});
  absl::StripAsciiWhitespace(&plain);
  return plain;
}

std::string_view Trimmed(std::string_view text, std::string_view unwanted) {
  const size_t first = text.find_first_not_of(unwanted);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(unwanted) + 1 - first);
}

std::string_view Unwrapped(std::string_view text) {
  constexpr std::string_view kWrapping = "[]\"' \t,;*";
  text = Trimmed(text, kWrapping);
  return absl::StartsWithIgnoreCase(text, "fen") ? Trimmed(text.substr(3), kWrapping) : text;
}

std::string Quote(std::string_view text, size_t longest) {
  std::string quoted = "'";
  while (!text.empty() && quoted.size() <= longest) {
    if (const size_t length = CharacterLength(text); !IsControl(text.substr(0, length))) {
      quoted += text.substr(0, length);
      text.remove_prefix(length);
    } else {
      absl::StrAppendFormat(&quoted, "\\x%02x", static_cast<unsigned char>(text[0]));
      text.remove_prefix(1);
    }
  }
  return absl::StrCat(quoted, text.empty() ? "'" : "...'");
}

std::string WithoutControls(std::string_view text) {
  if (std::ranges::all_of(text, absl::ascii_isprint)) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    size_t length = std::max<size_t>(CharacterLength(text), 1);
    if (text.starts_with("\033[")) {
      length = std::min(text.find_first_not_of("0123456789;?", 2), text.size());
      if (length < text.size() && absl::ascii_isalpha(text[length])) ++length;
    } else {
      plain += text[0] != '\n' && IsControl(text.substr(0, length)) ? " " : text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return plain;
}

bool HasWord(std::string_view words, std::string_view word) {
  const auto listed = absl::StrSplit(words, ' ', absl::SkipEmpty());
  return std::find(listed.begin(), listed.end(), word) != listed.end();
}

std::string JoinInWords(std::span<const std::string> items, std::string_view conjunction) {
  if (items.size() < 2) return absl::StrJoin(items, "");
  return absl::StrCat(absl::StrJoin(items.first(items.size() - 1), ", "), " ", conjunction, " ",
                      items.back());
}

std::optional<std::string> ClosestMatch(std::string_view typed,
                                        std::span<const std::string> candidates) {
  constexpr size_t kLongestWord = 40;
  constexpr size_t kShortestPrefix = 3;
  const std::string word = absl::AsciiStrToLower(typed.substr(0, kLongestWord));
  std::optional<std::string> closest;
  size_t least = word.size() / 4 + 2;
  for (const std::string& candidate : candidates) {
    const bool is_prefix = std::min(word.size(), candidate.size()) >= kShortestPrefix &&
                           (candidate.starts_with(word) || word.starts_with(candidate));
    const size_t distance = std::min(EditDistance(word, candidate), is_prefix ? 1 : least);
    if (distance < least) {
      least = distance;
      closest = candidate;
    }
  }
  return closest;
}

std::string ChoicesOrGuess(std::string_view typed, std::span<const std::string> choices) {
  if (const std::optional<std::string> guess = ClosestMatch(typed, choices)) {
    return absl::StrCat("; did you mean ", *guess, "?");
  }
  return absl::StrCat("; choose ", JoinInWords(choices, "or"));
}

}  // namespace crownhead
