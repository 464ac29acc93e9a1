#include "engine/record/record.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/game_state.h"

namespace crownhead::record {
namespace {

auto Named(std::string_view name) {
  return [name](const Tag& tag) { return absl::EqualsIgnoreCase(tag.name, name); };
}

}  // namespace

std::string Problem::Kind() const {
  std::string kind = message;
  if (const size_t quote = kind.find(" '"); quote != std::string::npos)
    kind.erase(quote, kind.rfind('\'') - quote);
  std::erase_if(kind, absl::ascii_isdigit);
  return kind;
}

std::string Problem::Text() const {
  return repeats == 0 ? message : absl::StrCat(message, " (and ", repeats, " more like it)");
}

std::optional<std::string_view> GameRecord::Find(std::string_view name) const {
  const auto tag = std::ranges::find_if(tags, Named(name));
  if (tag == tags.end()) return std::nullopt;
  return tag->value;
}

void GameRecord::Set(std::string_view name, std::string_view value) {
  if (const auto tag = std::ranges::find_if(tags, Named(name)); tag != tags.end()) {
    tag->value = std::string(value);
  } else {
    tags.push_back({std::string(name), std::string(value)});
  }
}

void GameRecord::Warn(int at_line, std::string message) {
  Problem warning{at_line, std::move(message), /*is_error=*/false};
  const std::string kind = warning.Kind();
  int alike = 0;
  for (Problem& given : problems) {
    if (given.Kind() != kind || ++alike < kMostLikeWarnings) continue;
    ++given.repeats;
    return;
  }
  problems.push_back(std::move(warning));
}

void GameRecord::Erase(std::string_view name) { std::erase_if(tags, Named(name)); }

void Advance(const Element& element, std::unique_ptr<GameState>& game) {
  if (element.kind == Element::Kind::kSetUp) game = element.set_up->Clone();
  if (element.kind == Element::Kind::kMove)
    game->Make({.text = element.text, .value = element.value});
}

}  // namespace crownhead::record
