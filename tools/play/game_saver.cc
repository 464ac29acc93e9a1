#include "tools/play/game_saver.h"

#include <system_error>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_writer.h"
#include "platform/data_folder.h"
#include "platform/files.h"

namespace crownhead::play {
namespace {

std::string Now(const char* format) {
  return absl::FormatTime(format, absl::Now(), absl::LocalTimeZone());
}

// "game.pdn", or if that is taken "game-2.pdn", and so on.
std::filesystem::path FreePath(const std::filesystem::path& wanted) {
  std::filesystem::path path = wanted;
  std::error_code error;
  for (int copy = 2; std::filesystem::exists(path, error); ++copy)
    path.replace_filename(
        absl::StrCat(wanted.stem().string(), "-", copy, wanted.extension().string()));
  return path;
}

}  // namespace

std::optional<std::filesystem::path> GamesFolder() { return DataFolder("games"); }

std::filesystem::path FreshGamePath(const std::filesystem::path& folder) {
  return FreePath(folder / Now("%Y-%m-%d-%H%M%S.pdn"));
}

absl::StatusOr<std::filesystem::path> LatestGamePath(const std::filesystem::path& folder) {
  std::optional<std::pair<std::filesystem::file_time_type, std::filesystem::path>> latest;
  std::error_code error;
  for (std::filesystem::directory_iterator file(folder, error), end; file != end;
       file.increment(error)) {
    const std::pair candidate(file->last_write_time(error), file->path());
    if (file->path().extension() == ".pdn" && latest < candidate) latest = candidate;
  }
  if (!latest.has_value())
    return BadInput("there is no saved game in ", QuotePath(folder.string()));
  return latest->second;
}

absl::Status GameSaver::Save(const GameInProgress& game, const Terms& terms) {
  if (game.state().played().empty() && !game.Result() && current_.empty()) return absl::OkStatus();
  tags_ = WithTerms(std::move(tags_), variant_, game, terms, Now("%Y.%m.%d"));
  current_ = FormatPdn(RecordOf(variant_, game.state(), game.Result(), tags_));
  std::error_code ignored;  // Writing will say why not.
  if (std::filesystem::is_other(path(), ignored)) return absl::OkStatus();
  if (!has_saved_) std::filesystem::create_directories(path().parent_path(), ignored);
  for (;; file_.path = FreePath(path())) {
    const FileLock lock(path());
    if (std::filesystem::exists(path(), ignored) &&
        !(IsPlainFile(path()) &&
          ReadFile(path(), file_.contents.size()).value_or("changed") == file_.contents))
      continue;
    RETURN_IF_ERROR(WriteFileAtomically(path(), file_.earlier_games + current_));
    file_.contents = file_.earlier_games + current_;
    has_saved_ = true;
    return absl::OkStatus();
  }
}

absl::Status GameSaver::Finish() {
  if (std::error_code unknown; !std::filesystem::is_other(path(), unknown)) return absl::OkStatus();
  has_saved_ = true;
  return WriteFileAtomically(path(), file_.earlier_games + current_);
}

}  // namespace crownhead::play
