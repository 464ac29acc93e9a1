#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/play/game_in_progress.h"
#include "api/play/saved_game.h"
#include "api/records/filed_game.h"
#include "api/variant.h"
#include "engine/record/record.h"

namespace crownhead::play {

// Where games are saved unless the player says otherwise. Nothing if there is no home.
std::optional<std::filesystem::path> GamesFolder();

// A name in `folder` that is not taken, from the date and time.
std::filesystem::path FreshGamePath(const std::filesystem::path& folder);

// The game in `folder` that was played last.
absl::StatusOr<std::filesystem::path> LatestGamePath(const std::filesystem::path& folder);

struct SavedFile {
  std::filesystem::path path;
  // What it held when this program last read or wrote it.
  std::string contents;
  // PDN to keep in front of the game in progress.
  std::string earlier_games;
};

// Keeps a file in step with the games of one run of the program. If anything else changes the file,
// that is left as it is, and the games go to a new one beside it.
class GameSaver {
 public:
  // `tags` are those of a game that is resumed.
  GameSaver(SavedFile file, const Variant& variant, std::vector<record::Tag> tags = {})
      : file_(std::move(file)), variant_(variant), tags_(std::move(tags)) {}

  // A game with nothing in it yet is not worth a file.
  absl::Status Save(const GameInProgress& game, const Terms& terms);

  // Keeps the game so far, and puts the next one after it.
  void StartAnother() { file_.earlier_games += std::exchange(current_, ""); }

  // A FIFO or a device cannot be rewritten, so it gets the games only now.
  absl::Status Finish();

  const std::filesystem::path& path() const { return file_.path; }
  bool has_saved() const { return has_saved_; }

 private:
  SavedFile file_;
  const Variant& variant_;
  std::string current_;
  std::vector<record::Tag> tags_;
  bool has_saved_ = false;
};

}  // namespace crownhead::play
