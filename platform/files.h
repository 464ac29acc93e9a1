// Whole files, with errors that name them.

#pragma once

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

// The new contents of a file, written beside it. They take its place all at once, or not at all.
class Draft {
 public:
  explicit Draft(std::filesystem::path path);
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  // Each returns the first error so far.
  absl::Status Append(std::string_view bytes);
  absl::Status Commit();

 private:
  const std::filesystem::path path_;
  const std::string draft_path_;
  int descriptor_;
  absl::Status status_;
};

// Whatever happens, `path` holds either what it held before or all of `contents`.
absl::Status WriteFileAtomically(const std::filesystem::path& path, std::string_view contents);

}  // namespace crownhead
