#include "platform/files.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead {

absl::Status FileError(std::string_view action, const std::filesystem::path& path) {
  const std::string cause = std::generic_category().message(errno);
  return absl::UnavailableError(
      absl::StrCat("cannot ", action, " ", QuotePath(path.string()), ": ", cause));
}

absl::StatusOr<std::string> ReadFile(const std::filesystem::path& path, size_t most_bytes) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return FileError("open", path);
  std::string contents;
  std::array<char, 1 << 16> buffer;
  while (file.read(buffer.data(), buffer.size()).gcount() > 0) {
    contents.append(buffer.data(), file.gcount());
    if (contents.size() > most_bytes) {
      return BadInput(QuotePath(path.string()), " is too large: the limit is ", most_bytes,
                      " bytes");
    }
  }
  if (file.bad()) return FileError("read", path);
  return contents;
}

absl::Status WriteFileAtomically(const std::filesystem::path& path, std::string_view contents) {
  return Draft(path).Commit(contents);
}

}  // namespace crownhead
