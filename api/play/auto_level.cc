#include "api/play/auto_level.h"

#include <algorithm>
#include <optional>

#include "api/play/levels.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"

namespace crownhead {
namespace {

constexpr int kVersion = 1;

}  // namespace

absl::StatusOr<AutoLevels> AutoLevels::Parse(std::string_view text) {
  const auto json = nlohmann::ordered_json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) return BadInput("it is not a JSON object");
  if (!json.contains("version") || !json["version"].is_number_integer())
    return BadInput("it has no version");
  if (json["version"] != kVersion)
    return BadInput("it is of version ", json["version"].dump(), ", and this program reads ",
                    kVersion);
  if (!json.contains("levels") || !json["levels"].is_object()) return BadInput("it has no levels");
  AutoLevels levels;
  for (const auto& [game, level] : json["levels"].items()) {
    if (!level.is_number_integer() || level < kWeakestLevel || level > kStrongestLevel)
      return BadInput("the level of ", Quote(game), " is not from ", kWeakestLevel, " to ",
                      kStrongestLevel);
    levels.levels_[game] = level.get<int>();
  }
  return levels;
}

std::string AutoLevels::Text() const {
  return nlohmann::ordered_json{{"version", kVersion}, {"levels", levels_}}.dump(2) + '\n';
}

int AutoLevels::Of(const VariantInfo& info) const {
  const auto known = levels_.find(info.name);
  return known != levels_.end() ? known->second : kFirstLevel;
}

void AutoLevels::Move(const VariantInfo& info, int steps) {
  levels_.insert_or_assign(std::string(info.name),
                           std::clamp(Of(info) + steps, kWeakestLevel, kStrongestLevel));
}

int StepAfter(const GameInProgress& game) {
  const GameState& state = game.state();
  const PlayerSet sides = state.WithPartners(game.humans());
  if (sides.empty() || sides.size() == std::ssize(state.players())) return 0;
  const std::optional<GameResult> result = game.Result();
  if (result && !result->winners.empty()) return (result->winners & sides).empty() ? -1 : 1;
  return (state.PlayersIn() & sides).empty() ? -1 : 0;
}

}  // namespace crownhead
