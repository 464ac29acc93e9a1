// The list of games: the one place where a game's name is looked up.

#include <array>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "engine/errors.h"
#include "engine/text.h"
#include "search/facade/checkers_variants.h"
#include "search/facade/variant.h"

namespace crownhead {

std::span<const Variant* const> AllVariants() {
  static const std::array variants = {&CheckersVariant(), &FlyingVariant()};
  return variants;
}

absl::StatusOr<const Variant*> FindVariant(std::string_view name) {
  std::vector<std::string> names;
  for (const Variant* variant : AllVariants()) {
    if (absl::EqualsIgnoreCase(variant->info().name, name)) return variant;
    names.emplace_back(variant->info().name);
  }
  return BadInput("there is no game ", Quote(name), ChoicesOrGuess(name, names));
}

}  // namespace crownhead
