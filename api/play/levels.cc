#include "api/play/levels.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <chrono>
#include <cstdint>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "api/book.h"

namespace crownhead {
namespace {

constexpr std::array<std::string_view, kStrongestLevel> kNames = {
    "Child", "Beginner", "Novice", "Casual", "Keen",
    "Club",  "Strong",   "Expert", "Master", "Champion"};

constexpr std::chrono::seconds kFullStrengthTime{1};
constexpr std::chrono::seconds kSolvingTime{15};
constexpr uint64_t kFullStrengthNodes = 20'000'000;
constexpr uint64_t kFullStrengthShareNodes = 3'000'000;
constexpr Score kOpeningTemperature = 5;

// `own`, as far as `limits` allow.
Limits Shortened(const Limits& own, Limits limits) {
  if (own.depth) limits.depth = std::min(*own.depth, limits.depth.value_or(kMaxDepth));
  if (own.nodes) limits.nodes = std::min(*own.nodes, limits.nodes.value_or(UINT64_MAX));
  return limits;
}

}  // namespace

std::string_view NameOfLevel(int level) { return kNames[level - kWeakestLevel]; }

std::string LevelText(int level) {
  return absl::StrCat("level ", level, " (", NameOfLevel(level), ")");
}

std::optional<int> ParseLevel(std::string_view text) {
  int number = 0;
  const bool is_number = absl::SimpleAtoi(text, &number);
  for (int level = kWeakestLevel; level <= kStrongestLevel; ++level) {
    if (is_number ? level == number : absl::EqualsIgnoreCase(text, NameOfLevel(level)))
      return level;
  }
  return std::nullopt;
}

PlayingStyle StyleOfLevel(const VariantInfo& info, int level, bool repeatable) {
  assert(level >= kWeakestLevel && level <= kStrongestLevel);
  assert(info.ladder.size() == kStrongestLevel - kWeakestLevel);
  const auto scaled = [&info](Score hundredths) { return hundredths * info.man_worth / 100; };
  PlayingStyle style = {.opening_temperature = scaled(kOpeningTemperature),
                        .instinct = info.pieces.empty() ? nullptr : &info};
  if (level == kStrongestLevel) {
    const uint64_t nodes = info.players > 2 ? kFullStrengthShareNodes : kFullStrengthNodes;
    style.limits = repeatable ? Limits{.nodes = nodes} : Limits{.time = kFullStrengthTime};
    style.solving_time = kSolvingTime;
    return style;
  }
  const Handicap& handicap = info.ladder[level - kWeakestLevel];
  style.limits = {.depth = handicap.depth, .nodes = handicap.nodes};
  style.features.lookup = false;
  // It scores every move on far fewer nodes than alpha-beta needs.
  style.features.two_sided = Algorithm::kMonteCarlo;
  style.swing = handicap.swing;
  style.oversight = handicap.oversight;
  style.temperature = scaled(handicap.temperature);
  if (handicap.finishing_nodes) style.finishing = {.nodes = handicap.finishing_nodes};
  return style;
}

PlayingStyle Within(PlayingStyle style, Limits limits) {
  if (limits.empty()) return style;
  if (limits.nodes || limits.depth) style.solving_time = {};
  style.is_strict = true;
  style.limits = style.limits.depth.has_value() ? Shortened(style.limits, limits) : limits;
  if (style.finishing.has_value()) style.finishing = Shortened(*style.finishing, limits);
  return style;
}

PlayingStyle WithBook(PlayingStyle style, int level, const VariantInfo& info,
                      const EngineOptions& options) {
  if (level == kStrongestLevel) style.book = BookOf(info, options);
  return style;
}

PlayingStyle OnTheClock(PlayingStyle style) {
  if (!style.limits.depth.has_value()) style.limits = {};
  return style;
}

PlayingStyle Hurried(PlayingStyle style) {
  constexpr Limits kHurried = {.nodes = 10'000};
  style.solving_time = {};
  style.limits = Shortened(kHurried, style.limits);
  if (style.finishing.has_value()) style.finishing = Shortened(kHurried, *style.finishing);
  return style;
}

}  // namespace crownhead
