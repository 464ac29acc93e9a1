// The American Checker Federation's three-move openings, from which tournament games are drawn.

#ifndef ENGINE_CHECKERS_BALLOT_H_
#define ENGINE_CHECKERS_BALLOT_H_

#include <span>
#include <string_view>

namespace crownhead::checkers {

struct BallotOpening {
  std::string_view moves;
  bool barred = false;  // Known to lose, and so never drawn.
};

// In the federation's order: opening number 1 comes first.
std::span<const BallotOpening> ThreeMoveBallot();

}  // namespace crownhead::checkers

#endif  // ENGINE_CHECKERS_BALLOT_H_
