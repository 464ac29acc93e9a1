#include "tools/journal.h"

#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "platform/files.h"

namespace crownhead {
namespace {

// Returns the size up to the end of the last whole line.
absl::StatusOr<uintmax_t> ReadWholeLines(const std::filesystem::path& path,
                                         const Journal::Kind& kind, const Journal::Reader& read) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return FileError("open", path);
  uintmax_t bytes = 0;
  int number = 0;
  for (std::string line; std::getline(file, line);) {
    const std::string_view text = absl::StripAsciiWhitespace(line);
    const bool is_cut = file.eof();
    const bool is_heading = (is_cut || text.ends_with(kind.heading)) &&
                            kind.heading.starts_with(absl::StripSuffix(text, kind.heading));
    if (++number == 1 && !is_heading)
      return BadInput(QuotePath(path.string()), " is not ", kind.description);
    if (is_cut) break;
    bytes += line.size() + 1;
    // After `cat`, a line that was cut runs into the next log's heading.
    if (!text.empty() && !text.ends_with(kind.heading) && !read(text)) {
      return BadInput(QuotePath(path.string()), ", line ", number, ": ", Quote(text),
                      " does not belong in ", kind.description);
    }
  }
  if (file.bad()) return FileError("read", path);
  return bytes;
}

}  // namespace

absl::Status Journal::Read(const std::filesystem::path& path, const Kind& kind,
                           const Reader& read) {
  return ReadWholeLines(path, kind, read).status();
}

absl::StatusOr<Journal> Journal::Open(const std::filesystem::path& path, const Kind& kind,
                                      const Reader& read) {
  RETURN_IF_ERROR(CheckWritable(path));
  uintmax_t bytes = 0;
  if (std::error_code error; std::filesystem::is_regular_file(path, error)) {
    // Or the line that another process is adding might be taken for a cut one.
    const FileLock lock(path);
    ASSIGN_OR_RETURN(bytes, ReadWholeLines(path, kind, read));
    std::filesystem::resize_file(path, bytes, error);
    if (error) return FileError("write", path);
  }
  Journal journal;
  journal.path_ = path;
  journal.file_.open(path, std::ios::app | std::ios::binary);
  if (!journal.file_) return FileError("write", path);
  if (bytes == 0) RETURN_IF_ERROR(journal.Append(kind.heading));
  return journal;
}

absl::Status Journal::Append(std::string_view line) {
  const FileLock lock(path_);
  file_ << line << '\n';
  return file_.flush() ? absl::OkStatus() : FileError("write", path_);
}

}  // namespace crownhead
