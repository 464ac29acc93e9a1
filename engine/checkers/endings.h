// The terms in which rule books limit the time for winning an ending.

#pragma once

#include <string_view>

#include "engine/base/cpu.h"
#include "engine/checkers/board.h"
#include "engine/checkers/position.h"

namespace crownhead::checkers {

// What the sides have, when each has a king.
struct Forces {
  struct Side {
    int pieces;
    int kings;
  };

  CROWNHEAD_INLINE static constexpr Forces In(const Position& position) {
    const bool mover_leads = Count(position.mover()) > Count(position.other());
    const Bitboard more = mover_leads ? position.mover() : position.other();
    const Bitboard fewer = mover_leads ? position.other() : position.mover();
    return {{Count(more), Count(more & position.kings())},
            {Count(fewer), Count(fewer & position.kings())},
            Count(fewer) == 1 && (fewer & kLongDiagonal) != 0};
  }

  constexpr int pieces() const { return more.pieces + fewer.pieces; }
  constexpr int kings() const { return more.kings + fewer.kings; }

  Side more;
  Side fewer;
  bool lone_king_holds_long_diagonal;
};

// An ending that is drawn once it has lasted so many plies.
struct EndingRule {
  bool (*applies)(const Forces&);
  int plies;
  std::string_view words;  // As in "5 moves each with ...".
  bool restarts = false;   // Whether a capture or a crowning starts the count again.
};

// All three federations have this one.
inline constexpr EndingRule kLongDiagonalRule = {
    [](const Forces& forces) {
      return forces.more.pieces == 3 && forces.lone_king_holds_long_diagonal;
    },
    10, "a lone king holding the long diagonal against three pieces"};

}  // namespace crownhead::checkers
