#include "api/review/players.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"

namespace crownhead::review {
namespace {

// Of ASCII, Latin-1 and Cyrillic, in which nearly all game files are written.
std::string LowerCase(std::string_view text) {
  std::string lower = absl::AsciiStrToLower(text);
  for (size_t i = 0; i + 1 < lower.size(); ++i) {
    const auto lead = static_cast<uint8_t>(lower[i]);
    if (lead != 0xc3 && lead != 0xd0) continue;
    int letter = (lead & 0x1f) << 6 | (lower[i + 1] & 0x3f);
    if ((letter >= u'À' && letter <= u'Þ') || (letter >= u'А' && letter <= u'Я')) letter += 0x20;
    if (letter >= u'Ѐ' && letter <= u'Џ') letter += 0x50;
    lower[i] = static_cast<char>(0xc0 | letter >> 6);
    lower[i + 1] = static_cast<char>(0x80 | (letter & 0x3f));
  }
  return lower;
}

std::vector<std::string> WordsOf(std::string_view name) {
  return absl::StrSplit(LowerCase(name), absl::ByAnyChar(" \t,.-_()"), absl::SkipEmpty());
}

}  // namespace

std::string KnownTag(const FiledGame& game, std::string_view name) {
  const std::string_view value = game.record.Find(name).value_or("");
  return value.find_first_not_of("?.- ") == std::string_view::npos ? "" : std::string(value);
}

std::string PlayerName(const FiledGame& game, Player player) {
  return KnownTag(game, game.replayed.new_game->players()[player].title);
}

bool NameFits(std::string_view name, std::string_view typed) {
  const std::vector<std::string> words = WordsOf(name);
  return std::ranges::all_of(WordsOf(typed), [&](const std::string& start) {
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return word.starts_with(start); });
  });
}

}  // namespace crownhead::review
