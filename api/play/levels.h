#pragma once

#include "api/variant.h"
#include "eval/evaluator.h"
#include "search/request.h"

namespace crownhead {

// How the computer chooses its moves. The default is full strength, given a limit.
//
// Weak play is made of two human faults rather than of random moves: not looking at the reply, and
// liking a move that is nearly as good as the best.
struct PlayingStyle {
  Limits limits;
  SearchFeatures features;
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
};

inline constexpr int kWeakestLevel = 1;
inline constexpr int kUsualLevel = 4;
inline constexpr int kStrongestLevel = 10;

// Every level but the strongest looks nothing up and is limited by depth and nodes, so is
// repeatable on one thread. The strongest is limited by time, or by nodes if it must be
// `repeatable`.
PlayingStyle StyleOfLevel(const VariantInfo& info, int level, bool repeatable = false);

// Only the strongest level gains from more threads, and they make a game unrepeatable.
constexpr bool UsesAllCores(int level, bool repeatable) {
  return level == kStrongestLevel && !repeatable;
}

// Limits, if there are any, replace full strength's own, and can only shorten a weaker level's.
PlayingStyle Within(PlayingStyle style, Limits limits);

// For playing out a game that nobody is watching.
PlayingStyle Hurried(PlayingStyle style);

}  // namespace crownhead
