#include "engine/base/text.h"

#include <algorithm>
#include <cstddef>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace crownhead {
namespace {

// The length of the UTF-8 character that `text` starts with, or 0 if it is broken.
size_t CharacterLength(std::string_view text) {
  const auto byte = [text](size_t i) { return static_cast<unsigned char>(text[i]); };
  if (byte(0) < 0x80) return 1;
  if (byte(0) < 0xc2 || byte(0) > 0xf4) return 0;
  const size_t length = byte(0) < 0xe0 ? 2 : byte(0) < 0xf0 ? 3 : 4;
  if (text.size() < length) return 0;
  for (size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xc0) != 0x80) return 0;
  }
  // Longer forms than needed, surrogates, and code points beyond the last.
  const int lead = byte(0) << 8 | byte(1);
  const bool forbidden = (lead >= 0xe080 && lead < 0xe0a0) || (lead >= 0xeda0 && lead < 0xee00) ||
                         (lead >= 0xf080 && lead < 0xf090) || lead >= 0xf490;
  return forbidden ? 0 : length;
}

bool IsControl(std::string_view character) {
  return character < " " || (character >= "\x7f" && character < "\u00a0");
}

bool JoinsSquares(char c) { return std::string_view("-xX:^").find(c) != std::string_view::npos; }

// "12." and "12..." may stand alone or be stuck to the move.
std::string_view WithoutMoveNumber(std::string_view word) {
  const size_t dots = std::min(word.find_first_not_of("0123456789"), word.size());
  if (dots == word.size() || word[dots] != '.') return word;
  return word.substr(std::min(word.find_first_not_of('.', dots), word.size()));
}

bool IsBareNumber(std::string_view word) {
  return word[0] != '.' && WithoutMoveNumber(word).empty();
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
  constexpr std::string_view kWrapping = "[]\"' \t,;";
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

std::vector<std::string> SplitMoves(std::string_view text) {
  const std::string plain = NormalizeTyped(text);
  const std::vector<std::string_view> words =
      absl::StrSplit(plain, absl::ByAnyChar(" \t\r\n,;"), absl::SkipEmpty());
  std::vector<std::string> moves;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (!moves.empty() && (JoinsSquares(moves.back().back()) || JoinsSquares(word.front()))) {
      moves.back() += word;
    } else if (const std::string_view move = WithoutMoveNumber(word); !move.empty()) {
      moves.emplace_back(move);
    } else if (IsBareNumber(word) && (i + 1 == words.size() || IsBareNumber(words[i + 1]))) {
      // It numbers no move, so it is one, with a final dot.
      moves.emplace_back(word);
    }
  }
  return moves;
}

bool HasWord(std::string_view words, std::string_view word) {
  const std::vector<std::string_view> listed = absl::StrSplit(words, ' ', absl::SkipEmpty());
  return std::ranges::find(listed, word) != listed.end();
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
