#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

namespace crownhead {

// A folder of the program's under the user's data directory. Nothing if there is no home. As the
// XDG specification asks, a relative path is ignored.
inline std::optional<std::filesystem::path> DataFolder(std::string_view name) {
  for (const auto& [variable, below] :
       {std::pair("XDG_DATA_HOME", "."), std::pair("HOME", ".local/share")}) {
    if (const char* value = std::getenv(variable); value != nullptr && *value == '/') {
      return (std::filesystem::path(value) / below / "crownhead" / name).lexically_normal();
    }
  }
  return std::nullopt;
}

}  // namespace crownhead
