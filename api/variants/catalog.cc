// The list of games: the one place where a game's name is looked up.

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "api/variant.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead {
namespace games {

// Each is defined in a file of its own, and gives the game once for each choice of its house rule.
using Declaration = std::vector<const Variant*>();
Declaration Checkers, Flying, Super, SuperPartners, ClassicTicTacToe, SlidingTicTacToe;
Declaration Pool, Russian, Brazilian;
constexpr Declaration* kAll[] = {
    Checkers,      Flying,           Super,
    SuperPartners, ClassicTicTacToe, SlidingTicTacToe,  // The leaflets'
    Pool,          Russian,          Brazilian};

}  // namespace games

std::span<const Variant* const> AllVariants() {
  static const std::vector<const Variant*> variants = [] {
    std::vector<const Variant*> all;
    for (games::Declaration* const declare : games::kAll) {
      for (const Variant* variant : declare()) all.push_back(variant);
    }
    return all;
  }();
  return variants;
}

std::vector<std::string_view> GameNames(bool (*has_ability)(const VariantInfo&)) {
  std::vector<std::string_view> names;
  for (const Variant* variant : AllVariants()) {
    const VariantInfo& info = variant->info();
    if ((has_ability == nullptr || has_ability(info)) && std::ranges::count(names, info.name) == 0)
      names.push_back(info.name);
  }
  return names;
}

std::vector<const HouseRule*> AllHouseRules() {
  std::vector<const HouseRule*> rules;
  for (const Variant* variant : AllVariants()) {
    const HouseRule* const rule = variant->info().house_rule;
    if (rule != nullptr && std::ranges::count(rules, rule) == 0) rules.push_back(rule);
  }
  return rules;
}

std::vector<std::string_view> ChoicesOfHouseRule(std::string_view name) {
  std::vector<std::string_view> choices;
  for (const Variant* variant : AllVariants()) {
    const VariantInfo& info = variant->info();
    if (info.house_rule != nullptr && info.house_rule->name == name)
      choices.push_back(info.house_choice);
  }
  return choices;
}

absl::StatusOr<const Variant*> FindVariant(std::string_view name,
                                           std::optional<std::string_view> house_choice) {
  const HouseRule* rule = nullptr;
  for (const Variant* variant : AllVariants()) {
    const VariantInfo& info = variant->info();
    if (!absl::EqualsIgnoreCase(info.name, name) &&
        !HasWord(info.aliases, absl::AsciiStrToLower(name)))
      continue;
    if (!house_choice.has_value()) return variant;
    if (rule = info.house_rule; rule == nullptr) return BadInput(info.name, " has no house rule");
    if (absl::EqualsIgnoreCase(info.house_choice, *house_choice)) return variant;
  }
  const std::vector<std::string_view> known = rule != nullptr ? rule->choices() : GameNames();
  const std::string_view unknown = rule != nullptr ? *house_choice : name;
  return BadInput("there is no ", rule != nullptr ? absl::StrCat(rule->name, " rule ") : "game ",
                  Quote(unknown),
                  ChoicesOrGuess(unknown, std::vector<std::string>(known.begin(), known.end())));
}

absl::StatusOr<const Variant*> ChooseVariant(std::string_view name, const HouseChoices& choice_of) {
  ASSIGN_OR_RETURN(const Variant* variant, FindVariant(name));
  for (const HouseRule* rule : AllHouseRules()) {
    ASSIGN_OR_RETURN(const std::optional<std::string> choice, choice_of(*rule));
    if (!choice.has_value()) continue;
    if (variant->info().house_rule != rule)
      return BadInput(variant->info().name, " has no rule about ", rule->subject);
    ASSIGN_OR_RETURN(variant, FindVariant(name, *choice));
  }
  return variant;
}

}  // namespace crownhead
