// How a checkers network plays itself, and what it learns from the games.

#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <random>
#include <string_view>

#include "engine/base/errors.h"
#include "eval/checkers/weights_file.h"
#include "search/negamax/checkers_search.h"
#include "search/tablebase/built_in.h"
#include "search/tablebase/library.h"
#include "search/tablebase/prober.h"
#include "tools/train/checkers/examples.h"
#include "tools/train/checkers/model.h"
#include "tools/train/checkers/starts.h"
#include "tools/train/trainer.h"

namespace crownhead::checkers {

template <class Rules>
class Trainee {
 public:
  using Examples = checkers::Examples;
  static constexpr uint64_t kHeldOutOneIn = 32;

  absl::Status Load(std::string_view game, const train::Origin& origin) {
    is_blank_ = origin.blank_seed.has_value();
    if (origin.weights.empty()) {
      if (!is_blank_ && FindShippedWeights(game) == nullptr)
        return BadInput(game, " has no network yet; start from --weights blank");
      network_ = is_blank_ ? BlankNetwork(*origin.blank_seed) : ShippedWeights(Rules()).network;
    } else {
      ASSIGN_OR_RETURN(const auto weights, ParseWeights(origin.weights, game));
      network_ = weights->network;
    }
    ASSIGN_OR_RETURN(library_,
                     tablebase::Library::Open(game, {tablebase::BuiltInTables(), origin.tables}));
    return absl::OkStatus();
  }

  // The tables only give scores: the moves are the search's own, so that the data has the endings
  // which a player without tables gets into. The hand-written evaluation plays for a blank network.
  train::LoggedGame Play(uint64_t seed, const Limits& limits, TranspositionTable& table) const {
    using Kind = train::LoggedMove::Kind;
    tablebase::Prober<Rules> prober(*library_);
    CheckersSearch<Rules> search(
        table, 1, BestCpuLevel(),
        CheckersEvaluator<Rules>(prober, {is_blank_ ? nullptr : &network_, BestCpuLevel()}));
    std::mt19937_64 random(seed);
    const Start start = StartOf(seed);
    const int patience = random() % kPlayedOutOneIn == 0 ? kLongPatience : kShortPatience;
    train::LoggedGame game{seed};
    MoveList<Move> moves;
    int settled_plies = 0;
    for (History<G> history(start.position);
         settled_plies < patience && history.quiet_plies() < kMostQuietPlies &&
         !history.End().has_value();
         history.Play(moves[game.moves.back().index])) {
      const Position& position = history.position();
      ListMoves<G>(position, moves);
      train::LoggedMove& move = game.moves.emplace_back();
      move.index = static_cast<uint16_t>(random() % moves.size());
      if (moves.size() == 1 || std::ssize(game.moves) <= start.random_plies) continue;

      const bool is_random = random() % kRandomMoveOneIn == 0;
      const std::optional<Score> exact =
          CheckersEvaluator<Rules>::Pieces(position) <= prober.most_pieces()
              ? prober.ScoreOf(position, tablebase::Detail::kDistance)
              : std::nullopt;
      const SearchRequest request = {
          .limits = exact.has_value() ? Limits{.depth = kDepthInTables} : limits,
          .prove = false,
          .shuffle_seed = random(),
          .features = {.lookup = false}};
      const Line<Move> line = search.Search(history, request).lines[0];
      const auto best =
          static_cast<uint16_t>(std::ranges::find(moves, line.moves[0]) - moves.begin());
      if (!is_random) move.index = best;
      move.kind = exact ? Kind::kExact : move.index == best ? Kind::kSearched : Kind::kIgnored;
      move.score = static_cast<int16_t>(exact.value_or(line.score));
      settled_plies = exact || std::abs(move.score) >= kDecidedScore ? settled_plies + 1 : 0;
    }
    return game;
  }

  static absl::Status Add(const train::LoggedGame& game, const train::FitOptions& options,
                          bool is_held_out, Examples& all) {
    return AddExamples<Rules>(game, options.horizon.value_or(kDefaultHorizon),
                              is_held_out ? all.held_out : all.learned, all.record);
  }

  Weights Fit(const Examples& examples, const train::FitOptions& options) const {
    const ChanceCurve curve = examples.record.FitCurve();
    return {FitNetwork(network_, examples, options), static_cast<int16_t>(curve.even_win),
            static_cast<int16_t>(curve.spread)};
  }

 private:
  using G = Checkers<Rules>;

  static constexpr double kDefaultHorizon = 6;
  static constexpr uint64_t kRandomMoveOneIn = 40;
  // A game that is decided, or in the tables, goes on for only so many plies.
  static constexpr Score kDecidedScore = 150;
  static constexpr int kShortPatience = 8;
  static constexpr int kLongPatience = 40;
  static constexpr uint64_t kPlayedOutOneIn = 6;
  static constexpr int kMostQuietPlies = 24;
  // Where the tables give the score, the move matters little.
  static constexpr int kDepthInTables = 3;

  Network network_{};
  bool is_blank_ = false;
  std::unique_ptr<tablebase::Library> library_;
};

}  // namespace crownhead::checkers
