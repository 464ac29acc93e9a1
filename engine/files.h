// Whole files, with errors that name them.

#ifndef ENGINE_FILES_H_
#define ENGINE_FILES_H_

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace crownhead {

// "cannot open 'x': No such file or directory", from errno.
absl::Status FileError(std::string_view action, const std::filesystem::path& path);

// Refuses a file longer than `most_bytes`.
absl::StatusOr<std::string> ReadFile(const std::filesystem::path& path, size_t most_bytes);

// Whatever happens, `path` holds either what it held before or all of `contents`.
absl::Status WriteFileAtomically(const std::filesystem::path& path, std::string_view contents);

}  // namespace crownhead

#endif  // ENGINE_FILES_H_
