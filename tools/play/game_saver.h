#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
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

// Keeps a file in step with the games of one run of the program.
class GameSaver {
 public:
  // `earlier` is PDN to keep in front of them. `tags` are those of a game that is resumed.
  GameSaver(std::filesystem::path path, const Variant& variant, std::string earlier = "",
            std::vector<record::Tag> tags = {})
      : path_(std::move(path)),
        variant_(variant),
        earlier_(std::move(earlier)),
        tags_(std::move(tags)) {}

  // Says who plays from now on. A person's name in a resumed game stays.
  void Seat(PlayerSet humans, int level);

  // A game with nothing in it yet is not worth a file.
  absl::Status Save(const GameState& game, const std::optional<GameResult>& result);

  // Keeps the game so far, and puts the next one after it.
  void StartAnother() { earlier_ += std::exchange(current_, ""); }

  const std::filesystem::path& path() const { return path_; }
  bool has_saved() const { return has_saved_; }

 private:
  std::filesystem::path path_;
  const Variant& variant_;
  std::string earlier_;
  std::string current_;
  std::vector<record::Tag> tags_;
  bool has_saved_ = false;
};

}  // namespace crownhead::play
