#ifndef TOOLS_TRAIN_SUPER_SELF_PLAY_H_
#define TOOLS_TRAIN_SUPER_SELF_PLAY_H_

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <random>

#include "engine/game.h"
#include "engine/history.h"
#include "search/request.h"
#include "tools/train/game_log.h"

namespace crownhead::train {

// Each seat searches by an algorithm drawn by lot, so that the data knows every kind of opponent.
// The opening and a few later moves are random, so that it also knows what bad positions are worth.
//
// With a depth or node limit and an empty table, the seed decides the game.
template <MultiPlayerGame G, class Search>
LoggedGame PlayItself(Search& search, const Limits& limits, uint64_t seed) {
  constexpr size_t kRandomOpeningPlies = 8;
  constexpr uint64_t kRandomMoveOneIn = 200;

  std::mt19937_64 random(seed);
  std::array<Algorithm, G::kPlayers> algorithms{};
  for (Algorithm& algorithm : algorithms)
    algorithm = static_cast<Algorithm>(random() % kAlgorithmNames.size());

  LoggedGame game{seed};
  MoveList<MoveOf<G>> moves;
  for (History<G> history; !history.End().has_value();
       history.Play(moves[game.moves.back().index])) {
    G::GenerateMoves(history.position(), moves);
    size_t index = random() % moves.size();
    if (moves.size() > 1 && game.moves.size() >= kRandomOpeningPlies &&
        random() % kRandomMoveOneIn != 0) {
      const SearchRequest request = {
          .limits = limits,
          .prove = false,
          .shuffle_seed = random(),
          .features = {.algorithm = algorithms[history.position().ToMove()]}};
      index = std::ranges::find(moves, search.Search(history, request).lines[0].moves[0]) -
              moves.begin();
    }
    game.moves.push_back({static_cast<uint16_t>(index)});
  }
  return game;
}

}  // namespace crownhead::train

#endif  // TOOLS_TRAIN_SUPER_SELF_PLAY_H_
