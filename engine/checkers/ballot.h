// Openings: the American Checker Federation's three-move ballot, from which tournament games are
// drawn, and the lines that have names.

#pragma once

#include <span>
#include <string_view>

namespace crownhead::checkers {

struct BallotOpening {
  std::string_view moves;
  bool barred = false;  // Known to lose, and so never drawn.
};

// In the federation's order: opening number 1 comes first.
std::span<const BallotOpening> ThreeMoveBallot();

struct NamedOpening {
  std::string_view name;
  std::string_view moves;
};

std::span<const NamedOpening> NamedOpenings();

}  // namespace crownhead::checkers
