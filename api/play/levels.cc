#include "api/play/levels.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <chrono>
#include <cstdint>
#include <optional>

namespace crownhead {
namespace {

struct Handicap {
  int depth;
  double oversight;
  Score temperature;  // In hundredths of a man.
  // With four players a ply can cost a hundred times the last, so depth alone is no limit.
  uint64_t share_nodes = 20'000;
};

constexpr std::array<Handicap, kStrongestLevel - kWeakestLevel> kHandicaps = {{
    {.depth = 1, .oversight = 1.00, .temperature = 150},
    {.depth = 2, .oversight = 0.62, .temperature = 45},
    {.depth = 2, .oversight = 0.30, .temperature = 30},
    {.depth = 2, .oversight = 0.12, .temperature = 20},
    {.depth = 3, .oversight = 0.05, .temperature = 12},
    {.depth = 4, .oversight = 0.01, .temperature = 8},
    {.depth = 6, .oversight = 0, .temperature = 5},
    {.depth = 9, .oversight = 0, .temperature = 3, .share_nodes = 60'000},
    {.depth = 13, .oversight = 0, .temperature = 1, .share_nodes = 400'000},
}};

constexpr std::chrono::seconds kFullStrengthTime{1};
constexpr uint64_t kFullStrengthNodes = 20'000'000;
constexpr uint64_t kFullStrengthShareNodes = 3'000'000;
constexpr Score kOpeningTemperature = 3;

}  // namespace

PlayingStyle StyleOfLevel(const VariantInfo& info, int level, bool repeatable) {
  assert(level >= kWeakestLevel && level <= kStrongestLevel);
  const auto scaled = [&info](Score hundredths) { return hundredths * info.man_worth / 100; };
  const bool has_shares = info.players > 2;
  if (level == kStrongestLevel) {
    const uint64_t nodes = has_shares ? kFullStrengthShareNodes : kFullStrengthNodes;
    return {.limits = repeatable ? Limits{.nodes = nodes} : Limits{.time = kFullStrengthTime},
            .opening_temperature = scaled(kOpeningTemperature)};
  }
  const Handicap& handicap = kHandicaps[level - kWeakestLevel];
  return {.limits = {.depth = handicap.depth,
                     .nodes = has_shares ? std::optional(handicap.share_nodes) : std::nullopt},
          .features = {.lookup = false},
          .oversight = handicap.oversight,
          .temperature = scaled(handicap.temperature),
          .opening_temperature = scaled(kOpeningTemperature)};
}

PlayingStyle Within(PlayingStyle style, Limits limits) {
  if (limits.empty()) return style;
  if (style.limits.depth.has_value()) {
    limits.depth = std::min(*style.limits.depth, limits.depth.value_or(kMaxDepth));
    if (style.limits.nodes.has_value())
      limits.nodes = std::min(*style.limits.nodes, limits.nodes.value_or(UINT64_MAX));
  }
  style.limits = limits;
  return style;
}

PlayingStyle Hurried(PlayingStyle style) {
  constexpr uint64_t kHurriedNodes = 10'000;
  style.limits.nodes = std::min(kHurriedNodes, style.limits.nodes.value_or(kHurriedNodes));
  return style;
}

}  // namespace crownhead
