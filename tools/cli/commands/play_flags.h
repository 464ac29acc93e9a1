// Turns the flags of `play` into a game: new or resumed, who plays it, and where it is saved.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "api/play/game_in_progress.h"
#include "api/play/saved_game.h"
#include "api/variant.h"
#include "engine/record/record.h"
#include "tools/cli/arguments.h"
#include "tools/cli/command.h"
#include "tools/cli/common_flags.h"
#include "tools/play/game_saver.h"

namespace crownhead::cli {

inline constexpr Flag kHumanFlag = {
    "human", "SEATS",
    "Who is played by a person: black (or first, or red), white (or second), x or o; with four "
    "players a list such as red,blue; or all, both, none or random. Default: the side to move."};

inline constexpr Flag kSaveFlag = {
    "save", "FILE|off",
    "Where to save the game after each move. Default, at a terminal: a new "
    "file in ~/.local/share/crownhead/games."};
inline constexpr Flag kResumeFlag = {
    "resume", "FILE|last",
    "Go on with the last game of a PDN file, or with the game that was saved last."};

inline bool HasBallot(const VariantInfo& info) { return !info.ballot.empty(); }
inline constexpr std::array<std::string_view, 2> kBallotWords = {"random", "list"};
inline constexpr Flag kBallotFlag = {
    "ballot", "N",
    "Start from this three-move opening, or from a 'random' one. 'list' shows them all.",
    OneOf<kBallotWords>};

// What there is to play, and what a saved game says about how.
struct ChosenGame {
  const Variant* variant = nullptr;
  GameInProgress game;
  Terms terms;
  bool draws_ballot = false;
  std::vector<record::Tag> tags;
  // The file that was resumed, if saving to it loses nothing.
  std::optional<play::SavedFile> own_file;
};

// With its seats and its clock.
absl::StatusOr<ChosenGame> ChooseGame(const Arguments& arguments, const Console& console,
                                      uint64_t seed);

// No file is ever replaced but the one that was resumed.
absl::StatusOr<std::optional<play::GameSaver>> MakeSaver(const Arguments& arguments,
                                                         const ChosenGame& chosen, bool is_wanted);

}  // namespace crownhead::cli
