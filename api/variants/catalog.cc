// The list of games: the one place where a game's name is looked up.

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "api/variant.h"
#include "api/variants/checkers_variants.h"
#include "api/variants/super_variants.h"
#include "api/variants/tictactoe_variants.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead {

std::span<const Variant* const> AllVariants() {
  static const std::vector<const Variant*> variants = [] {
    std::vector<const Variant*> all;
    for (const auto& family : {CheckersVariants(), SuperVariants(), TicTacToeVariants()}) {
      all.insert(all.end(), family.begin(), family.end());
    }
    return all;
  }();
  return variants;
}

absl::StatusOr<const Variant*> FindVariant(std::string_view name,
                                           std::optional<std::string_view> adjacent) {
  std::vector<std::string> names;
  std::vector<std::string> rules;
  for (const Variant* variant : AllVariants()) {
    const VariantInfo& info = variant->info();
    if (std::ranges::count(names, info.name) == 0) names.emplace_back(info.name);
    if (!absl::EqualsIgnoreCase(info.name, name)) continue;
    if (!adjacent.has_value()) return variant;
    if (info.adjacent.empty()) return BadInput(info.name, " has no rule about adjacent squares");
    if (absl::EqualsIgnoreCase(info.adjacent, *adjacent)) return variant;
    rules.emplace_back(info.adjacent);
  }
  if (rules.empty()) return BadInput("there is no game ", Quote(name), ChoicesOrGuess(name, names));
  return BadInput("there is no adjacent rule ", Quote(*adjacent), ChoicesOrGuess(*adjacent, rules));
}

}  // namespace crownhead
