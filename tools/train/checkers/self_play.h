#ifndef TOOLS_TRAIN_CHECKERS_SELF_PLAY_H_
#define TOOLS_TRAIN_CHECKERS_SELF_PLAY_H_

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <random>
#include <utility>

#include "engine/checkers/game.h"
#include "engine/history.h"
#include "search/negamax/checkers_search.h"
#include "search/tablebase/library.h"
#include "search/tablebase/prober.h"
#include "tools/train/checkers/starts.h"
#include "tools/train/game_log.h"

namespace crownhead::checkers {

// Plays one thread's games. The tables only give scores: the moves are the search's own, so that
// the data has the endings which a player without tables gets into.
template <class Rules>
class SelfPlayer {
 public:
  // With no network, it uses the hand-written evaluation.
  SelfPlayer(const Network* network, tablebase::Library& library, const Limits& limits)
      : limits_(limits),
        prober_(library),
        search_(table_, 1, BestCpuLevel(),
                CheckersEvaluator<Rules>(prober_, {network, BestCpuLevel()})) {}

  train::LoggedGame Play(uint64_t seed) {
    table_.Clear();
    std::mt19937_64 random(seed);
    const Start start = StartOf(seed);
    const int patience = random() % kPlayedOutOneIn == 0 ? kLongPatience : kShortPatience;
    train::LoggedGame game{seed};
    History<G> history(start.position);
    for (int settled_plies = 0; settled_plies < patience &&
                                history.quiet_plies() < kMostQuietPlies &&
                                !history.End().has_value();) {
      G::GenerateMoves(history.position(), moves_);
      LoggedMove move = {static_cast<uint16_t>(random() % moves_.size())};
      if (moves_.size() > 1 && std::ssize(game.moves) >= start.random_plies) {
        move = Choose(history,
                      random() % kRandomMoveOneIn == 0 ? std::optional(move.index) : std::nullopt,
                      random());
        settled_plies = move.kind == Kind::kExact || std::abs(move.score) >= kDecidedScore
                            ? settled_plies + 1
                            : 0;
      }
      game.moves.push_back(move);
      history.Play(moves_[move.index]);
    }
    return game;
  }

 private:
  using G = Checkers<Rules>;
  using LoggedMove = train::LoggedMove;
  using Kind = LoggedMove::Kind;

  static constexpr uint64_t kRandomMoveOneIn = 40;
  // A game that is decided, or in the tables, goes on for only so many plies.
  static constexpr Score kDecidedScore = 150;
  static constexpr int kShortPatience = 8;
  static constexpr int kLongPatience = 40;
  static constexpr uint64_t kPlayedOutOneIn = 6;
  static constexpr int kMostQuietPlies = 24;
  // Where the tables give the score, the move matters little.
  static constexpr int kDepthInTables = 3;

  LoggedMove Choose(const History<G>& history, std::optional<uint16_t> random_move,
                    uint64_t shuffle_seed) {
    const Position& position = history.position();
    const std::optional<Score> exact =
        CheckersEvaluator<Rules>::Pieces(position) <= prober_.most_pieces()
            ? prober_.ScoreOf(position, tablebase::Detail::kDistance)
            : std::nullopt;
    const SearchRequest request = {
        .limits = exact.has_value() ? Limits{.depth = kDepthInTables} : limits_,
        .prove = false,
        .shuffle_seed = shuffle_seed,
        .features = {.lookup = false}};
    const Line<Move> line = std::move(search_.Search(history, request).lines[0]);
    const auto best =
        static_cast<uint16_t>(std::ranges::find(moves_, line.moves[0]) - moves_.begin());
    const uint16_t index = random_move.value_or(best);
    const Kind kind = exact.has_value() ? Kind::kExact
                      : index == best   ? Kind::kSearched
                                        : Kind::kIgnored;
    return {index, kind, static_cast<int16_t>(exact.value_or(line.score))};
  }

  const Limits limits_;
  TranspositionTable table_ = TranspositionTable::Create(1).value();
  tablebase::Prober<Rules> prober_;
  CheckersSearch<Rules> search_;
  MoveList<Move> moves_;
};

}  // namespace crownhead::checkers

#endif  // TOOLS_TRAIN_CHECKERS_SELF_PLAY_H_
