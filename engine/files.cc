#include "engine/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>
#include <system_error>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/errors.h"
#include "engine/text.h"

namespace crownhead {
namespace {

bool WriteAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return fsync(descriptor) == 0;
}

}  // namespace

absl::Status FileError(std::string_view action, const std::filesystem::path& path) {
  const std::string cause = std::generic_category().message(errno);
  return absl::UnavailableError(
      absl::StrCat("cannot ", action, " ", QuotePath(path.native()), ": ", cause));
}

absl::StatusOr<std::string> ReadFile(const std::filesystem::path& path, size_t most_bytes) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return FileError("open", path);
  std::string contents;
  std::array<char, 1 << 16> buffer;
  while (file.read(buffer.data(), buffer.size()).gcount() > 0) {
    contents.append(buffer.data(), file.gcount());
    if (contents.size() > most_bytes) {
      return BadInput(QuotePath(path.native()), " is too large: the limit is ", most_bytes,
                      " bytes");
    }
  }
  if (file.bad()) return FileError("read", path);
  return contents;
}

absl::Status WriteFileAtomically(const std::filesystem::path& path, std::string_view contents) {
  // Random, since writers on other machines may share the folder.
  const std::string draft = absl::StrFormat("%s.%08x.part", path.native(), std::random_device()());
  constexpr mode_t kReadAndWrite = 0666;
  const int descriptor =
      open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kReadAndWrite);
  if (descriptor < 0) return FileError("write", path);
  absl::Status status =
      WriteAll(descriptor, contents) ? absl::OkStatus() : FileError("write", path);
  if (close(descriptor) != 0) status.Update(FileError("write", path));
  if (status.ok() && rename(draft.c_str(), path.c_str()) != 0) status = FileError("write", path);
  if (!status.ok()) unlink(draft.c_str());
  return status;
}

}  // namespace crownhead
