#include "platform/data_folder.h"

#include <cstdlib>
#include <utility>

namespace crownhead {

std::optional<std::filesystem::path> HomeFolder() {
  const char* const home = std::getenv("HOME");
  return home != nullptr ? std::optional(home) : std::nullopt;
}

// As the XDG specification asks, a relative path is ignored.
std::optional<std::filesystem::path> DataFolder(std::string_view name) {
  for (const auto& [variable, below] :
       {std::pair("XDG_DATA_HOME", "."), std::pair("HOME", ".local/share")}) {
    if (const char* value = std::getenv(variable); value != nullptr && *value == '/') {
      return (std::filesystem::path(value) / below / "crownhead" / name).lexically_normal();
    }
  }
  return std::nullopt;
}

}  // namespace crownhead
