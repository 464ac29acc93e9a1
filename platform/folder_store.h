#pragma once

#include <filesystem>
#include <memory>

#include "engine/base/store.h"

namespace crownhead {

// The files in a folder, which the first write makes if need be. Null if the path is empty.
std::shared_ptr<Store> FolderStore(const std::filesystem::path& folder);

}  // namespace crownhead
