#include "tools/play/level_file.h"

#include <cstddef>
#include <string>
#include <system_error>

#include "engine/base/decoder.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "platform/files.h"

namespace crownhead::play {

absl::StatusOr<int> LevelFile::Read(const VariantInfo& info) {
  constexpr size_t kMostBytes = 1 << 16;
  if (std::error_code none; !path_ || !std::filesystem::exists(*path_, none))
    return levels_.Of(info);
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(*path_, kMostBytes));
  ASSIGN_OR_RETURN(Decoder decoder, Decoder::For(DetectEncoding(bytes)));
  const absl::StatusOr<AutoLevels> levels = AutoLevels::Parse(decoder.Decode(bytes));
  if (!levels.ok()) {
    return BadInput("cannot read the automatic levels in ", QuotePath(path_->string()), ": ",
                    levels.status().message(), "; mend it, or delete it to start again");
  }
  levels_ = *levels;
  return levels_.Of(info);
}

absl::StatusOr<int> LevelFile::Move(const VariantInfo& info, int steps) {
  std::optional<FileLock> lock;
  if (std::error_code ignored; path_.has_value()) {
    std::filesystem::create_directories(path_->parent_path(),
                                        ignored);  // Writing will say why not.
    lock.emplace(*path_);
  }
  RETURN_IF_ERROR(Read(info).status());
  levels_.Move(info, steps);
  if (path_.has_value()) RETURN_IF_ERROR(WriteFileAtomically(*path_, levels_.Text()));
  return levels_.Of(info);
}

}  // namespace crownhead::play
