#include "platform/folder_store.h"

#include <cerrno>
#include <fstream>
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
  explicit FileReader(std::filesystem::path path) : path_(std::move(path)) {
    file_.rdbuf()->pubsetbuf(nullptr, 0);
    file_.open(path_, std::ios::binary);
  }

  bool is_open() const { return file_.is_open(); }

  absl::StatusOr<uint64_t> Size() override {
    file_.clear();
    const std::streamoff size = file_.seekg(0, std::ios::end).tellg();
    if (size < 0) return FileError("open", path_);
    return size;
  }

  absl::StatusOr<std::string_view> Read(uint64_t offset, size_t size) override {
    buffer_.resize(size);
    file_.clear();
    file_.seekg(static_cast<std::streamoff>(offset)).read(buffer_.data(), std::ssize(buffer_));
    if (file_.bad()) return FileError("read", path_);
    return std::string_view(buffer_).substr(0, file_.gcount());
  }

 private:
  const std::filesystem::path path_;
  std::ifstream file_;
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
      names.push_back(file->path().filename().string());
    }
    if (!error || error == std::errc::no_such_file_or_directory) return names;
    return absl::UnavailableError(
        absl::StrCat(QuotePath(path_.string()), " cannot be listed: ", error.message()));
  }

  absl::StatusOr<std::unique_ptr<Reader>> Open(std::string_view name) const override {
    const std::filesystem::path path = path_ / name;
    // Opening a FIFO would wait for its writer.
    if (std::error_code unknown; is_other(status(path, unknown)))
      return absl::UnavailableError(absl::StrCat(QuotePath(path.string()), " is not a file"));
    if (auto reader = std::make_unique<FileReader>(path); reader->is_open()) return reader;
    const bool is_missing = errno == ENOENT || errno == ENOTDIR;
    const absl::Status error = FileError("open", path);
    return is_missing ? absl::NotFoundError(error.message()) : error;
  }

  absl::Status Write(std::string_view name, std::string_view bytes) override {
    if (std::error_code error; !std::filesystem::create_directories(path_, error) && error) {
      return absl::UnavailableError(absl::StrCat("cannot make the folder ",
                                                 QuotePath(path_.string()), ": ", error.message()));
    }
    return WriteFileAtomically(path_ / name, bytes);
  }

  std::string NameOf(std::string_view name) const override {
    return (name.empty() ? path_ : path_ / name).string();
  }

 private:
  const std::filesystem::path path_;
};

}  // namespace

std::shared_ptr<Store> FolderStore(const std::filesystem::path& folder) {
  return folder.empty() ? nullptr : std::make_shared<Folder>(folder);
}

}  // namespace crownhead
