#include "engine/record/record.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/match.h"

namespace crownhead::record {
namespace {

auto Named(std::string_view name) {
  return [name](const Tag& tag) { return absl::EqualsIgnoreCase(tag.name, name); };
}

}  // namespace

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

void GameRecord::Erase(std::string_view name) { std::erase_if(tags, Named(name)); }

}  // namespace crownhead::record
