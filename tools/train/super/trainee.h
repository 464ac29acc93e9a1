// How a Super Checkers network plays itself, and what it learns from the games.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <random>
#include <string_view>

#include "engine/base/errors.h"
#include "eval/super_checkers/weights_file.h"
#include "search/multiplayer/super_checkers_search.h"
#include "search/tablebase/built_in.h"
#include "tools/train/super/examples.h"
#include "tools/train/super/model.h"
#include "tools/train/super/quick_player.h"
#include "tools/train/trainer.h"

namespace crownhead::super_checkers {

template <class Rules>
class Trainee {
 public:
  using Examples = super_checkers::Examples;
  static constexpr uint64_t kHeldOutOneIn = 16;

  absl::Status Load(std::string_view game, const train::Origin& origin) {
    if (origin.blank_seed.has_value()) {
      weights_ = {BlankNetwork(*origin.blank_seed)};
    } else if (origin.weights.empty()) {
      weights_ = ShippedWeights(game);
    } else {
      ASSIGN_OR_RETURN(weights_, ParseAnyWeights(origin.weights, game));
    }
    ASSIGN_OR_RETURN(library_,
                     super_tables::Library::Open(super_tables::TableGame::Of<Rules>(),
                                                 {tablebase::BuiltInTables(), origin.tables}));
    return absl::OkStatus();
  }

  // The opening and a few later moves are random, so that the data knows what bad positions are
  // worth. A game that has stalled, or reached the tables, is broken off.
  train::LoggedGame Play(uint64_t seed, const Limits& limits, TranspositionTable& table) const {
    using Kind = train::LoggedMove::Kind;
    SuperCheckersSearch<Rules> search(table, 1, BestCpuLevel(),
                                      {weights_, BestCpuLevel(), library_.get()});
    QuickPlayer<Rules> quick(weights_);
    std::mt19937_64 random(seed);
    const int patience = random() % kPlayedOutOneIn == 0 ? G::kQuietPlyLimit : kMostQuietPlies;
    train::LoggedGame game{seed};
    MoveList<Move> moves;
    for (History<G> history; !history.End().has_value() && history.quiet_plies() < patience &&
                             !library_->Find(history.position()).has_value();
         history.Play(moves[game.moves.back().index])) {
      ListMoves<G>(history.position(), moves);
      train::LoggedMove& move = game.moves.emplace_back();
      move.index = static_cast<uint16_t>(random() % moves.size());
      if (moves.size() == 1) continue;
      move.kind = Kind::kIgnored;
      if (game.moves.size() <= kRandomOpeningPlies || random() % kRandomMoveOneIn == 0) continue;
      if (limits.empty()) {
        move = {quick.Choose(history.position(), moves)};
        continue;
      }
      SearchRequest request = {.limits = limits,
                               .lines = kLines,
                               .prove = false,
                               .shuffle_seed = random(),
                               .features = {.two_sided = Algorithm::kMonteCarlo}};
      // A first look at each move comes on top, or a small limit would cut its captures short.
      if (limits.nodes.has_value()) *request.limits.nodes += 2 * moves.size();
      const Line<Move> line = search.Search(history, request).lines[0];
      move = {static_cast<uint16_t>(std::ranges::find(moves, line.moves[0]) - moves.begin()),
              Kind::kSearched, static_cast<int16_t>(line.score)};
    }
    return game;
  }

  absl::Status Add(const train::LoggedGame& game, const train::FitOptions& options,
                   bool is_held_out, Examples& all) const {
    return AddExamples<Rules>(game, weights_, *library_, options,
                              is_held_out ? all.held_out : all.learned);
  }

  // Weights of format 1 can teach, but the pupil starts blank.
  BoardNetwork Fit(const Examples& examples, const train::FitOptions& options) const {
    const auto start = weights_.board != nullptr ? weights_.board : BlankNetwork(options.seed);
    return *FitNetwork<Rules>(*start, examples, options);
  }

 private:
  using G = SuperCheckers<Rules>;

  // With one line, a short search would only follow the policy, which would learn nothing from it.
  static constexpr int kLines = 3;
  static constexpr size_t kRandomOpeningPlies = 8;
  static constexpr uint64_t kRandomMoveOneIn = 200;
  static constexpr int kMostQuietPlies = 40;
  static constexpr uint64_t kPlayedOutOneIn = 4;

  Weights weights_;
  std::unique_ptr<super_tables::Library> library_;
};

}  // namespace crownhead::super_checkers
