// Turns self-play games of Super Checkers into what the fitter learns from.

#ifndef TOOLS_TRAIN_SUPER_EXAMPLES_H_
#define TOOLS_TRAIN_SUPER_EXAMPLES_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/base/errors.h"
#include "engine/history.h"
#include "engine/player.h"
#include "engine/super_checkers/game.h"
#include "eval/super_checkers/features.h"
#include "search/shares.h"
#include "tools/train/game_log.h"

namespace crownhead::train {

// By side, adding up to 1.
using Outlook = std::array<float, super_checkers::kPlayers>;

// A position to learn from.
struct Example {
  std::array<super_checkers::Features, super_checkers::kPlayers> features{};
  PlayerSet players;
  int ply = 0;
};

// Some of the positions of one game, in order, and how it ended.
struct Episode {
  std::vector<Example> examples;
  int plies = 0;
  Outlook result{};
};

// Takes only positions with no capture due, as the search does. Neighbouring positions teach much
// the same, so most are left out.
template <class Rules>
absl::StatusOr<Episode> Replay(const LoggedGame& game) {
  using G = super_checkers::SuperCheckers<Rules>;
  constexpr uint64_t kKeepOneIn = 3;

  std::mt19937_64 random(game.seed);
  Episode episode;
  History<G> history;
  MoveList<MoveOf<G>> moves;
  for (const LoggedMove& move : game.moves) {
    const PositionOf<G>& position = history.position();
    G::GenerateMoves(position, moves);
    if (move.index >= moves.size()) return BadInput("game ", game.seed, " has an illegal move");
    if (!G::MustCapture(position) && random() % kKeepOneIn == 0) {
      Example& example =
          episode.examples.emplace_back(Example{{}, G::PlayersIn(position), episode.plies});
      const super_checkers::Survey<Rules> survey(position);
      for (Player player = 0; player < G::kPlayers; ++player) {
        if (example.players.contains(player)) example.features[player] = survey.Describe(player);
      }
    }
    history.Play(moves[move.index]);
    ++episode.plies;
  }
  if (!history.End().has_value()) return BadInput("game ", game.seed, " is unfinished");
  std::ranges::transform(EqualShares<G>(G::PlayersIn(history.position())), episode.result.begin(),
                         [](int16_t share) { return static_cast<float>(share) / kWholeShare; });
  episode.examples.shrink_to_fit();
  return episode;
}

}  // namespace crownhead::train

#endif  // TOOLS_TRAIN_SUPER_EXAMPLES_H_
