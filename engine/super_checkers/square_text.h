// The words that positions and moves share.

#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/super_checkers/board.h"
#include "engine/super_checkers/piece.h"
#include "engine/views.h"

namespace crownhead::super_checkers {

inline constexpr std::array<PlayerView, kPlayers> kPlayerViews = {{
    {.name = "red", .title = "Red", .aliases = "r first south", .quarter_turns = 0, .letter = 'r'},
    {.name = "white",
     .title = "White",
     .aliases = "w second west",
     .quarter_turns = 3,
     .letter = 'w'},
    {.name = "blue",
     .title = "Blue",
     .aliases = "u third north",
     .quarter_turns = 2,
     .letter = 'u'},
    {.name = "black",
     .title = "Black",
     .aliases = "k fourth east",
     .quarter_turns = 1,
     .letter = 'k'},
}};

// By Rank.
inline constexpr std::array<std::string_view, kRanks.size()> kRankLetters = {"", "K", "QL", "QR",
                                                                             "S"};
inline constexpr std::array<std::string_view, kRanks.size()> kRankTitles = {
    "Little Man", "King", "Queen", "Queen", "Super Checker"};

// Every playing square, by file and then by rank.
std::span<const Square> SquaresInOrder();

std::string NameOf(Square square);

struct TypedPiece {
  Rank rank = kMan;
  Square square = 0;
};

// Takes `d5` or `qld5` off the front of `text`, which is in lower case.
absl::StatusOr<TypedPiece> ConsumePiece(std::string_view& text);

}  // namespace crownhead::super_checkers
