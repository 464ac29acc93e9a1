#include "api/play/form.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>

#include "absl/random/distributions.h"
#include "engine/base/bytes.h"

namespace crownhead {
namespace {

// How far a day's oversight strays from the usual: at 3, two days in three are at an extreme.
constexpr double kOversightSwing = 3;

}  // namespace

Form FormToday(const PlayingStyle& style, const GameState& game) {
  Form form = {style.limits, style.oversight, style.temperature};
  const size_t plies = 2 * game.players().size();
  if (style.instinct == nullptr || game.played().size() < plies) return form;
  std::string opening;
  for (const MoveView& move : game.played().first(plies)) opening += move.text;

  if (style.oversight > 0 && style.oversight < 1) {
    std::mt19937_64 day(Checksum(opening));
    form.oversight = std::clamp(
        0.5 + kOversightSwing * (style.oversight - absl::Uniform(day, 0.0, 1.0)), 0.0, 1.0);
  }
  if (style.swing > 1 && style.limits.nodes.has_value()) {
    // Two levels in one game do not share their day.
    std::mt19937_64 day(Checksum(opening) + *style.limits.nodes);
    const double tiredness = std::pow(style.swing, absl::Uniform(day, 0.0, 1.0));
    form.limits.nodes =
        static_cast<uint64_t>(std::ceil(static_cast<double>(*style.limits.nodes) / tiredness));
    form.temperature = static_cast<Score>(std::lround(style.temperature * std::cbrt(tiredness)));
  }
  return form;
}

}  // namespace crownhead
