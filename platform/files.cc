#include "platform/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead {
namespace {

bool WriteAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return true;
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

Draft::Draft(std::filesystem::path path)
    : path_(std::move(path)),
      // Random, since writers on other machines may share the folder.
      draft_path_(absl::StrFormat("%s.%08x.part", path_.native(), std::random_device()())) {
  constexpr mode_t kReadAndWrite = 0666;
  descriptor_ = open(draft_path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kReadAndWrite);
  if (descriptor_ < 0) status_ = FileError("write", path_);
}

Draft::~Draft() {
  if (descriptor_ < 0) return;
  close(descriptor_);
  unlink(draft_path_.c_str());
}

absl::Status Draft::Append(std::string_view bytes) {
  if (status_.ok() && !WriteAll(descriptor_, bytes)) status_ = FileError("write", path_);
  return status_;
}

absl::Status Draft::Commit() {
  if (status_.ok() &&
      (fsync(descriptor_) != 0 || rename(draft_path_.c_str(), path_.c_str()) != 0)) {
    status_ = FileError("write", path_);
  }
  if (status_.ok()) close(std::exchange(descriptor_, -1));
  return status_;
}

absl::Status WriteFileAtomically(const std::filesystem::path& path, std::string_view contents) {
  Draft draft(path);
  RETURN_IF_ERROR(draft.Append(contents));
  return draft.Commit();
}

}  // namespace crownhead
