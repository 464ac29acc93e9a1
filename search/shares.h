// Results of games with more than two players.

#pragma once

#include <cstdint>
#include <vector>

#include "engine/game.h"
#include "engine/player.h"
#include "eval/evaluator.h"
#include "search/score.h"

namespace crownhead {

// The result of a game that ends with `players` in: one side's win, or a draw among several.
template <Game G>
constexpr Shares<G> EqualShares(PlayerSet players) {
  Shares<G> shares{};
  int left = kWholeShare;
  int sides = CountSides(players, SidesOf<G>());
  for (int side = 0; side < SidesOf<G>(); ++side) {
    if ((players & TeamOf<G>(side)).empty()) continue;
    shares[side] = static_cast<int16_t>(left / sides--);
    left -= shares[side];
  }
  return shares;
}

// What an outcome for the side to move gives each side. Unless it is a win, two sides are in.
template <Game G>
constexpr Shares<G> SharesOf(const PositionOf<G>& position, Outcome outcome) {
  const PlayerSet in = PlayersIn<G>(position);
  const PlayerSet us = TeamOf<G>(position.ToMove());
  return EqualShares<G>(outcome == Outcome::kDraw ? in : outcome == Outcome::kWin ? us : in - us);
}

// As a Line has them.
template <Game G>
std::vector<Score> SharesByPlayer(Shares<G> shares) {
  std::vector<Score> split(G::kPlayers);
  for (Player player = 0; player < G::kPlayers; ++player) {
    const int members_left = (G::kPlayers - 1 - player) / SidesOf<G>() + 1;
    int16_t& left = shares[SideOf<G>(player)];
    split[player] = left / members_left;
    left = static_cast<int16_t>(left - split[player]);
  }
  return split;
}

}  // namespace crownhead
