#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "api/variant.h"
#include "eval/evaluator.h"
#include "search/request.h"

namespace crownhead {

// How the computer chooses its moves. The default is full strength, given a limit.
//
// Weak play is made of human faults rather than of random moves: not looking far, and liking a move
// that looks natural and is nearly as good as the best. Only a beginner does not look at the reply.
struct PlayingStyle {
  Limits limits;
  SearchFeatures features;
  // On its worst day it searches this many times fewer nodes than `limits` allow, and is less
  // careful.
  double swing = 1;
  // The chance, at each move, of judging moves by the board that they leave and no further.
  double oversight = 0;
  // A move this much worse than the best is e times less likely to be played.
  Score temperature = 0;
  // The least temperature in the first few moves, so that games differ.
  Score opening_temperature = 0;
  // Plays any legal move, with no search: the yardstick for the weakest levels.
  bool random = false;
  // Whether chance decides among equal moves.
  bool varies = true;
  // If set, it has an Instinct for this game: it prefers moves with a purpose, presses when nothing
  // happens, and leaves no piece hanging but by an oversight.
  const VariantInfo* instinct = nullptr;
  // If set, it knows how to finish: in a plainly won ending it searches within these limits
  // instead, with the endgame tables and no faults.
  std::optional<Limits> finishing;
  // If it is ahead in an ending and sees no win, it may think for about this long, once, to solve
  // it.
  std::chrono::duration<double> solving_time{};
  // Whether that too must fit the time limit.
  bool is_strict = false;
  // If set, it plays from this book while it can: any move that is within `book_margin` of the
  // best, and at first of twice `opening_temperature` more.
  const Book* book = nullptr;
  Score book_margin = 2;
};

inline constexpr int kWeakestLevel = 1;
inline constexpr int kUsualLevel = 4;
inline constexpr int kStrongestLevel = 10;

// "Novice".
std::string_view NameOfLevel(int level);
// "level 3 (Novice)".
std::string LevelText(int level);
// From a number, or a name in any case.
std::optional<int> ParseLevel(std::string_view text);

// Every level but the strongest is limited by depth and nodes, so is repeatable on one thread. The
// strongest is limited by time, or by nodes if it must be `repeatable`.
PlayingStyle StyleOfLevel(const VariantInfo& info, int level, bool repeatable = false);

// Only the strongest level gains from more threads, and they make a game unrepeatable.
constexpr bool UsesAllCores(int level, bool repeatable) {
  return level == kStrongestLevel && !repeatable;
}

// Limits, if there are any, replace full strength's own, and can only shorten a weaker level's.
PlayingStyle Within(PlayingStyle style, Limits limits);

// Full strength plays from the options' book. The weaker levels have none.
PlayingStyle WithBook(PlayingStyle style, int level, const VariantInfo& info,
                      const EngineOptions& options);

// With a clock, full strength takes its time from that.
PlayingStyle OnTheClock(PlayingStyle style);

// For playing out a game that nobody is watching.
PlayingStyle Hurried(PlayingStyle style);

}  // namespace crownhead
