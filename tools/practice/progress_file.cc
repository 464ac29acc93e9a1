#include "tools/practice/progress_file.h"

#include <cstddef>
#include <string>
#include <system_error>

#include "engine/base/decoder.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "platform/files.h"

namespace crownhead::practice {

absl::Status ProgressFile::Read() {
  constexpr size_t kMostBytes = 64 << 20;
  if (std::error_code none; !path_ || !std::filesystem::exists(*path_, none))
    return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(*path_, kMostBytes));
  if (bytes.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(Decoder decoder, Decoder::For(DetectEncoding(bytes)));
  absl::StatusOr<study::Progress> read = study::Progress::Parse(decoder.Decode(bytes));
  if (!read.ok()) {
    return BadInput("cannot read the progress in ", QuotePath(path_->string()), ": ",
                    read.status().message(),
                    "; it is left as it is, so mend it or name another file with --progress");
  }
  progress_ = *std::move(read);
  return absl::OkStatus();
}

absl::StatusOr<std::optional<study::Day>> ProgressFile::Record(const study::Puzzle& puzzle,
                                                               bool is_missed, study::Day today) {
  std::optional<FileLock> lock;
  if (std::error_code ignored; path_.has_value()) {
    // Writing will say why not.
    std::filesystem::create_directories(path_->parent_path(), ignored);
    lock.emplace(*path_);
  }
  RETURN_IF_ERROR(Read());
  const std::optional<study::Day> due = progress_.Record(puzzle, is_missed, today);
  if (path_.has_value()) RETURN_IF_ERROR(WriteFileAtomically(*path_, progress_.Text()));
  return due;
}

}  // namespace crownhead::practice
