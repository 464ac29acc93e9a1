#include "platform/data_folder.h"

#include <cstdlib>

namespace crownhead {
namespace {

std::optional<std::filesystem::path> FolderIn(const wchar_t* variable) {
  const wchar_t* const value = _wgetenv(variable);
  if (value == nullptr || !std::filesystem::path(value).is_absolute()) return std::nullopt;
  return value;
}

}  // namespace

std::optional<std::filesystem::path> HomeFolder() { return FolderIn(L"USERPROFILE"); }

// Not the roaming folder, since tables are large.
std::optional<std::filesystem::path> DataFolder(std::string_view name) {
  const std::optional<std::filesystem::path> local = FolderIn(L"LOCALAPPDATA");
  if (!local.has_value()) return std::nullopt;
  return (*local / "Crownhead" / name).lexically_normal();
}

}  // namespace crownhead
