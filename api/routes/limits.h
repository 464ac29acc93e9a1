// What one request may ask of the server. docs/routes.md states these.

#pragma once

#include <chrono>
#include <cstddef>

namespace crownhead::routes {

inline constexpr size_t kMostFileBytes = 16 << 20;
inline constexpr size_t kMostJsonBytes = 2 << 20;
inline constexpr int kDeepestJson = 8;
// In a request's line of play, or in its tree of moves.
inline constexpr size_t kMostMoves = 10'000;
// In a state. `enter` answers for any that are left out.
inline constexpr size_t kMostLegs = 500;
// In a file: its games, their tags and problems, and the moves and comments of any one.
inline constexpr size_t kMostGames = 100'000;
inline constexpr size_t kMostListed = 300'000;
inline constexpr int kMostGameElements = 50'000;
inline constexpr int kMostLines = 16;
// Of the games that reached a position, in one answer.
inline constexpr size_t kMostVisits = 100;
// Of the reviewed games that are summed up.
inline constexpr size_t kMostSummed = 200;

inline constexpr std::chrono::seconds kMostSearchTime{60};
inline constexpr std::chrono::seconds kMostReviewTime{600};
inline constexpr int kMostSearches = 4;

}  // namespace crownhead::routes
