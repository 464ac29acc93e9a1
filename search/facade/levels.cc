#include "search/facade/levels.h"

#include <array>
#include <cassert>
#include <chrono>
#include <cstdint>

namespace crownhead {
namespace {

struct Handicap {
  int depth;
  double oversight;
  Score temperature;
};

constexpr std::array<Handicap, kStrongestLevel - kWeakestLevel> kHandicaps = {{
    {.depth = 1, .oversight = 1.00, .temperature = 150},
    {.depth = 2, .oversight = 0.62, .temperature = 45},
    {.depth = 2, .oversight = 0.30, .temperature = 30},
    {.depth = 2, .oversight = 0.12, .temperature = 20},
    {.depth = 3, .oversight = 0.05, .temperature = 12},
    {.depth = 4, .oversight = 0.01, .temperature = 8},
    {.depth = 6, .oversight = 0, .temperature = 5},
    {.depth = 9, .oversight = 0, .temperature = 3},
    {.depth = 13, .oversight = 0, .temperature = 1},
}};

constexpr std::chrono::seconds kFullStrengthTime{1};
constexpr uint64_t kFullStrengthNodes = 20'000'000;
constexpr Score kOpeningTemperature = 3;

}  // namespace

PlayingStyle StyleOfLevel(int level, bool repeatable) {
  assert(level >= kWeakestLevel && level <= kStrongestLevel);
  if (level == kStrongestLevel) {
    return {.limits = repeatable ? Limits{.nodes = kFullStrengthNodes}
                                 : Limits{.time = kFullStrengthTime},
            .opening_temperature = kOpeningTemperature};
  }
  const Handicap& handicap = kHandicaps[level - kWeakestLevel];
  return {.limits = {.depth = handicap.depth},
          .features = {.lookup = false},
          .oversight = handicap.oversight,
          .temperature = handicap.temperature,
          .opening_temperature = kOpeningTemperature};
}

}  // namespace crownhead
