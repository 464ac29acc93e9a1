// Whole files, with errors that name them.

#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace crownhead {

#ifdef _WIN32
using Descriptor = void*;
inline constexpr Descriptor kNoDescriptor = nullptr;
#else
using Descriptor = int;
inline constexpr Descriptor kNoDescriptor = -1;
#endif

// "cannot open 'x': No such file or directory", from errno.
absl::Status FileError(std::string_view action, const std::filesystem::path& path);

// Refuses a file longer than `most_bytes`.
absl::StatusOr<std::string> ReadFile(const std::filesystem::path& path, size_t most_bytes);

// Whether it is a file whose contents can be replaced: no FIFO, device or open stream.
bool IsPlainFile(const std::filesystem::path& path);
// Whether writing to one would change the other's contents, now or once it exists. On any system,
// /dev/stdin, /dev/stdout and /dev/stderr name the standard streams.
bool IsSameFile(const std::filesystem::path& one, const std::filesystem::path& other);
// Fails for a read-only file, even if this user could write it anyway.
absl::Status CheckWritable(const std::filesystem::path& path);

// Keeps other processes' locks on a file waiting, so that it can be read and changed in one step.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  Descriptor descriptor_ = kNoDescriptor;
};

// The new contents of a file, written beside it. They take its place all at once, or not at all,
// and it keeps its links and its mode. What is no plain file is written into directly.
class Draft {
 public:
  explicit Draft(std::filesystem::path path);
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  // Each returns the first error so far.
  absl::Status Append(std::string_view bytes);
  absl::Status Commit(std::string_view last_bytes = "");

  // For a process that is about to end, even in a signal handler. It leaves signals blocked.
  static void RemoveAll();

 private:
  const std::filesystem::path path_;
  const std::filesystem::path target_;
  std::string draft_path_;  // Empty if there is none.
  Descriptor descriptor_ = kNoDescriptor;
  absl::Status status_;
  [[maybe_unused]] Draft* next_ = nullptr;
};

// Whatever happens, `path` holds either what it held before or all of `contents`.
absl::Status WriteFileAtomically(const std::filesystem::path& path, std::string_view contents);

}  // namespace crownhead
