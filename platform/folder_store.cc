#include "platform/folder_store.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "platform/files.h"

namespace crownhead {
namespace {

// Reads, rather than maps, so that a file which shrinks under the program is an error and no crash.
class FileReader final : public Store::Reader {
 public:
  FileReader(std::string path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}
  ~FileReader() override { close(descriptor_); }
  FileReader(const FileReader&) = delete;
  FileReader& operator=(const FileReader&) = delete;

  absl::StatusOr<uint64_t> Size() override {
    struct stat facts = {};
    if (fstat(descriptor_, &facts) != 0) return FileError("open", path_);
    return facts.st_size;
  }

  absl::StatusOr<std::string_view> Read(uint64_t offset, size_t size) override {
    buffer_.resize(size);
    const ssize_t got = pread(descriptor_, buffer_.data(), size, static_cast<off_t>(offset));
    if (got < 0) return FileError("read", path_);
    return std::string_view(buffer_).substr(0, got);
  }

 private:
  const std::string path_;
  const int descriptor_;
  std::string buffer_;
};

class Folder final : public Store {
 public:
  explicit Folder(std::filesystem::path path) : path_(std::move(path)) {}

  absl::StatusOr<std::vector<std::string>> List() const override {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator file(path_, error), end; !error && file != end;
         file.increment(error)) {
      names.push_back(file->path().filename());
    }
    if (!error || error == std::errc::no_such_file_or_directory) return names;
    return absl::UnavailableError(
        absl::StrCat(QuotePath(path_.native()), " cannot be listed: ", error.message()));
  }

  absl::StatusOr<std::unique_ptr<Reader>> Open(std::string_view name) const override {
    std::string path = NameOf(name);
    // Without waiting, in case it is a FIFO.
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor >= 0) return std::make_unique<FileReader>(std::move(path), descriptor);
    const bool is_missing = errno == ENOENT || errno == ENOTDIR;
    const absl::Status error = FileError("open", path);
    return is_missing ? absl::NotFoundError(error.message()) : error;
  }

  absl::Status Write(std::string_view name, std::string_view bytes) override {
    if (std::error_code error; !std::filesystem::create_directories(path_, error) && error) {
      return absl::UnavailableError(absl::StrCat("cannot make the folder ",
                                                 QuotePath(path_.native()), ": ", error.message()));
    }
    return WriteFileAtomically(path_ / name, bytes);
  }

  std::string NameOf(std::string_view name) const override {
    return name.empty() ? path_ : path_ / name;
  }

 private:
  const std::filesystem::path path_;
};

}  // namespace

std::shared_ptr<Store> FolderStore(const std::filesystem::path& folder) {
  return folder.empty() ? nullptr : std::make_shared<Folder>(folder);
}

}  // namespace crownhead
