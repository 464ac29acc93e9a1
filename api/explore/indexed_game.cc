#include "api/explore/indexed_game.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "api/review/opening.h"
#include "api/review/players.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::explore {
namespace {

using record::Element;

constexpr char kNoKey = '-';
constexpr int kUnknown = -1;

// The first number that can be one, in any order of day, month and year.
std::optional<int> YearIn(std::string_view text) {
  constexpr int kEarliest = 1500;
  constexpr int kLatest = 2199;
  while (!text.empty()) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    // Eight digits are a date with nothing between its parts.
    if (int year = 0; (digits.size() == 4 || digits.size() == 8) &&
                      absl::SimpleAtoi(digits.substr(0, 4), &year) && year >= kEarliest &&
                      year <= kLatest)
      return year;
    text.remove_prefix(std::max<size_t>(digits.size(), 1));
  }
  return std::nullopt;
}

std::string OnOneLine(std::string_view text) {
  std::string line = WithoutControls(text);
  std::ranges::replace_if(line, absl::ascii_isspace, ' ');
  return line;
}

std::string KeysOf(const FiledGame& game, std::optional<int> wanted) {
  const std::vector<Element>& body = game.record.body;
  if (game.variant->info().pieces.empty() || game.variant->info().players > 2 ||
      std::ranges::find(body, Element::Kind::kSetUp, &Element::kind) != body.end())
    wanted.reset();
  if (std::vector<std::string> warnings; wanted.has_value()) {
    const auto end = game.variant->Load(game.replayed.position, warnings);
    if (end.ok() && review::CountPieces(**end) > *wanted) return "";
  }
  std::unique_ptr<GameState> state = game.replayed.new_game->Clone();
  int pieces = wanted.has_value() ? review::CountPieces(*state) : 0;
  std::string keys = KeyOf(*state);
  for (const Element& element : body) {
    if (pieces < wanted) break;
    if (element.kind != Element::Kind::kMove && element.kind != Element::Kind::kSetUp) continue;
    Advance(element, state);
    if (wanted.has_value()) pieces -= static_cast<int>(state->played().back().captured.size());
    const bool is_needed =
        pieces <= wanted.value_or(pieces) || state->played().size() <= kNamedPlies;
    keys += is_needed ? KeyOf(*state) : std::string(kKeyLength, kNoKey);
  }
  return keys;
}

}  // namespace

std::string KeyOf(const GameState& game) {
  uint64_t hash = 0;
  for (const char letter : game.PositionText()) {
    hash = (hash + static_cast<uint8_t>(letter)) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  std::string key;
  for (; key.size() < kKeyLength; hash >>= 6) key += static_cast<char>('?' + (hash & 63));
  // The one letter that JSON would have to escape.
  std::ranges::replace(key, '\\', '0');
  return key;
}

IndexedGame Index(const FiledGame& game, std::optional<int> pieces) {
  IndexedGame indexed = {.variant = game.variant,
                         .number = game.record.number,
                         .event = OnOneLine(review::KnownTag(game, "Event")),
                         .keys = KeysOf(game, pieces)};
  if (game.result.has_value()) indexed.winners = game.result->winners;
  for (const char* tag : {"Date", "UTCDate", "EventDate", "Year", "Event"}) {
    if (!indexed.year.has_value()) indexed.year = YearIn(game.record.Find(tag).value_or(""));
  }
  for (Player player = 0; player < game.variant->info().players; ++player)
    indexed.players.push_back(OnOneLine(review::PlayerName(game, player)));
  return indexed;
}

std::string FormatIndexed(const IndexedGame& game) {
  const std::span<const Variant* const> variants = AllVariants();
  return absl::StrCat(std::ranges::find(variants, game.variant) - variants.begin(), "\t",
                      game.number, "\t",
                      game.winners.has_value() ? static_cast<int>(game.winners->bits()) : kUnknown,
                      "\t", game.year.value_or(kUnknown), "\t", game.keys, "\t", game.event, "\t",
                      absl::StrJoin(game.players, "\t"), "\n");
}

absl::StatusOr<IndexedGame> ParseIndexed(std::string_view line) {
  constexpr size_t kFirstPlayer = 6;
  constexpr int kMostFields = 16;
  const std::vector<std::string_view> fields =
      absl::StrSplit(line, absl::MaxSplits('\t', kMostFields));
  IndexedGame game;
  size_t variant = 0;
  int winners = 0;
  int year = 0;
  if (fields.size() < kFirstPlayer || !absl::SimpleAtoi(fields[0], &variant) ||
      !absl::SimpleAtoi(fields[1], &game.number) || !absl::SimpleAtoi(fields[2], &winners) ||
      !absl::SimpleAtoi(fields[3], &year) || variant >= AllVariants().size() ||
      fields.size() != kFirstPlayer + AllVariants()[variant]->info().players)
    return BadInput("the body is not what the route 'index' gave");
  game.variant = AllVariants()[variant];
  game.keys = fields[4];
  game.event = fields[5];
  game.players = {fields.begin() + kFirstPlayer, fields.end()};
  if (year != kUnknown) game.year = year;
  if (winners == kUnknown) return game;
  game.winners.emplace();
  for (Player player = 0; player < game.variant->info().players; ++player) {
    if ((winners >> player & 1) != 0) game.winners = game.winners->With(player);
  }
  return game;
}

}  // namespace crownhead::explore
