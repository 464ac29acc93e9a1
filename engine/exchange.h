// What a move wins or loses in plain sight: by the captures that follow at once, and nothing else.

#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "engine/base/ordering.h"
#include "engine/game.h"
#include "engine/move_list.h"

namespace crownhead {

// The gain of the mover's side, in the units of G::CaptureSize. The exchange goes on while the
// sides capture in turn.
template <SearchableGame G>
int ExchangeAfter(const PositionOf<G>& position, MoveOf<G> move, int plies = 6) {
  // A Super Checker can have hundreds of captures.
  constexpr size_t kGreediest = 3;
  const int gain = G::CaptureSize(position, move);
  const PositionOf<G> next = position.After(move);
  // Among three sides, a capture need not be at the mover's cost.
  if (plies == 0 || SidesIn<G>(next) != 2 ||
      SideOf<G>(next.ToMove()) == SideOf<G>(position.ToMove()))
    return gain;

  MoveList<MoveOf<G>> replies;
  ListMoves<G>(next, replies);
  const auto size = [&next](MoveOf<G> reply) { return G::CaptureSize(next, reply); };
  StableSortFirst(replies, kGreediest, size);
  int loss = G::MustCapture(next) ? std::numeric_limits<int>::min() : 0;
  for (const MoveOf<G> reply : std::span(replies).first(std::min(replies.size(), kGreediest))) {
    if (size(reply) > 0) loss = std::max(loss, ExchangeAfter<G>(next, reply, plies - 1));
  }
  return gain - loss;
}

}  // namespace crownhead
