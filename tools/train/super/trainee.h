// How a Super Checkers network plays itself, and what it learns from the games.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

#include "engine/base/errors.h"
#include "eval/super_checkers/weights_file.h"
#include "search/multiplayer/super_checkers_search.h"
#include "tools/train/super/model.h"
#include "tools/train/trainer.h"

namespace crownhead::super_checkers {

template <class Rules>
class Trainee {
 public:
  using Examples = super_checkers::Examples;
  static constexpr uint64_t kHeldOutOneIn = 16;

  absl::Status Load(std::string_view game, const train::Origin& origin) {
    network_ = origin.blank_seed ? BlankNetwork(*origin.blank_seed) : ShippedNetwork(Rules());
    if (origin.weights.empty()) return absl::OkStatus();
    ASSIGN_OR_RETURN(network_, ParseWeights(origin.weights, game));
    return absl::OkStatus();
  }

  // Each seat searches by an algorithm drawn by lot, so that the data knows every kind of opponent.
  // The opening and a few later moves are random, so that it knows what bad positions are worth.
  train::LoggedGame Play(uint64_t seed, const Limits& limits, TranspositionTable& table) const {
    constexpr size_t kRandomOpeningPlies = 8;
    constexpr uint64_t kRandomMoveOneIn = 200;

    SuperCheckersSearch<Rules> search(table, 1, BestCpuLevel(), NetworkEvaluator<Rules>(network_));
    std::mt19937_64 random(seed);
    std::array<Algorithm, kPlayers> algorithms{};
    for (Algorithm& algorithm : algorithms)
      algorithm = static_cast<Algorithm>(random() % kAlgorithmNames.size());
    train::LoggedGame game{seed};
    MoveList<Move> moves;
    for (History<G> history; !history.End().has_value();
         history.Play(moves[game.moves.back().index])) {
      ListMoves<G>(history.position(), moves);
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

  // Takes only positions with no capture due, as the search does. Neighbouring positions teach much
  // the same, so most are left out.
  static absl::Status Add(const train::LoggedGame& game, const train::FitOptions& /*options*/,
                          bool is_held_out, Examples& all) {
    constexpr uint64_t kKeepOneIn = 3;
    ASSIGN_OR_RETURN(History<G> history, game.Replay<G>(G::Start()));
    if (!history.End().has_value()) return BadInput("game ", game.seed, " is unfinished");
    const PlayerSet survivors = G::PlayersIn(history.position());
    std::vector<Position<Rules>> positions(game.moves.size());
    for (size_t ply = positions.size(); ply-- > 0; positions[ply] = history.position())
      history.Undo();

    std::vector<Example>& examples = is_held_out ? all.held_out : all.learned;
    const size_t first = examples.size();
    for (std::mt19937_64 random(game.seed); const Position<Rules>& position : positions) {
      if (!G::MustCapture(position) && random() % kKeepOneIn == 0) {
        Example& example = examples.emplace_back(
            Example{.players = G::PlayersIn(position), .survivors = survivors});
        const Survey<Rules> survey(position);
        for (Player player = 0; player < kPlayers; ++player) {
          if (example.players.contains(player)) example.features[player] = survey.Describe(player);
        }
      }
      if (examples.size() > first) ++examples.back().plies;
    }
    if (examples.size() > first) examples.back().is_last = true;
    return absl::OkStatus();
  }

  Network Fit(const Examples& examples, const train::FitOptions& options) const {
    return FitNetwork(network_, examples, G::kSides, options);
  }

 private:
  using G = SuperCheckers<Rules>;

  Network network_{};
};

}  // namespace crownhead::super_checkers
