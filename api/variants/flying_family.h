// What the declarations of the games with flying kings share.

#pragma once

#include <string_view>

#include "api/variants/checkers_family.h"

namespace crownhead::games {

inline constexpr PieceFacts kFlyingPieces[] = {{"man", "men"}, {"king", "kings", 250}};

inline constexpr Handicap kFlyingLadder[] = {
    {.depth = 1, .oversight = 1, .temperature = 150},
    {.depth = 1, .oversight = 0.55, .temperature = 100},
    {.depth = 1, .temperature = 100},
    {.depth = 1, .temperature = 15, .finishing_nodes = 100'000},
    {.depth = 2, .temperature = 28, .finishing_nodes = 100'000},
    {.depth = 3, .temperature = 16, .finishing_nodes = 400'000},
    {.depth = 5, .temperature = 8, .finishing_nodes = 400'000},
    {.depth = 7, .temperature = 4, .finishing_nodes = 400'000},
    {.depth = 11, .temperature = 2, .finishing_nodes = 1'000'000},
};

inline constexpr std::string_view kFlyingKingRule =
    "A king slides any distance along an empty diagonal, and captures from afar, landing on any "
    "empty square beyond. If it could capture again from one of them, it must land there.";

inline constexpr std::string_view kFreeCaptureRule =
    "It captures by jumping a neighbouring piece, forward or backward. If you can capture you "
    "must, though you may choose which way. A chain of jumps is played to its end.";

inline constexpr std::string_view kLateCrowningRule =
    "A man is crowned if its move ends on the far row. If it can jump on from there it must, and "
    "it stays a man.";

inline constexpr std::string_view kLetteredMoveHelp =
    "To move, type the square that a piece leaves and the one that it goes to, as in c3-d4, or cd4 "
    "for short. Capitals on the board are kings, * marks the last move, and x what it took.";

// Openings, middle games and endings with no capture due, forward or backward. A lettered game
// reads the numbers too.
inline constexpr std::string_view kBackwardCaptureBench[] = {
    "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12",
    "W:W18,21,25,26,28,29,30,31,32:B1,2,3,4,5,6,8,9,19",
    "B:W18,19,21,22,23,24,26,27,29,30,32:B1,2,5,6,8,9,10,11,12,14,20",
    "W:W13,19,21,22,23,24,25,26,27,30,32:B2,4,5,6,10,11,12,14,15,16,20",
    "W:W13,17,21,22,25,26,27:B1,3,5,6,10,14,19",
    "B:W13,17,24,30,32:B3,6,9,15,23",
    "W:W12,15,16,25,32:B3,5,8,13,18,K26",
    "W:W11,22,23,27:B3,12,14,19",
};

}  // namespace crownhead::games
