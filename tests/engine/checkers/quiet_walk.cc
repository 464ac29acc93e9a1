#include "tests/engine/checkers/quiet_walk.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/checkers/notation.h"
#include "tests/support.h"

namespace crownhead::checkers {
namespace {

// Extends `trail`, which runs backward in time, by `plies` positions. A king's step is its own
// undoing.
bool WalkBack(std::vector<Position>& trail, std::vector<Move>& moves, int plies) {
  if (plies == 0) return true;
  const Position board = trail.back().Passed();
  for (Bitboard kings = board.mover() & board.kings(); kings != 0; kings &= kings - 1) {
    for (const Direction direction : kDirections) {
      const Bitboard origin = Shift(Lowest(kings), direction) & board.empty();
      if (origin == 0) continue;
      const Move move{Lowest(kings) | origin};
      const Position before = board.After(move).Passed();
      if (English::MustCapture(before) || std::ranges::count(trail, before) > 0) continue;
      trail.push_back(before);
      moves.push_back(move);
      if (WalkBack(trail, moves, plies - 1)) return true;
      trail.pop_back();
      moves.pop_back();
    }
  }
  return false;
}

}  // namespace

QuietWalk QuietWalkTo(std::string_view position, int plies) {
  std::vector<Position> trail = {PositionFrom<English>(position)};
  std::vector<Move> moves;
  if (!WalkBack(trail, moves, plies)) Must(absl::NotFoundError("no such walk"));
  QuietWalk walk{FormatFen(trail.back())};
  for (int ply = plies; ply > 0; --ply) {
    absl::StrAppend(&walk.moves, Notation<English>::DescribeMove(trail[ply], moves[ply - 1]).text,
                    " ");
  }
  return walk;
}

}  // namespace crownhead::checkers
