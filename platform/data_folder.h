#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace crownhead {

std::optional<std::filesystem::path> HomeFolder();

// A folder of the program's where the system keeps the user's data. Nothing if there is no home.
std::optional<std::filesystem::path> DataFolder(std::string_view name);

}  // namespace crownhead
