#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/variant.h"
#include "engine/base/errors.h"
#include "engine/notation.h"
#include "engine/record/replayer.h"
#include "engine/typed_game_state.h"
#include "search/solver/census.h"
#include "search/solver/solution.h"
#include "search/transposition_table.h"

namespace crownhead {

// Checks the options, and makes the transposition table that they ask for.
absl::StatusOr<TranspositionTable> CreateTranspositionTable(const EngineOptions& options);

// For the analyst of a game that has only one evaluation.
absl::Status RefuseHandwritten(const EngineOptions& options, const VariantInfo& info);

// A game's declaration. TheAnalyst names its rules type, and so its Notation, and brings its search
// and evaluator. `info` says the rest.
template <class TheAnalyst>
class TypedVariant final : public Variant {
 public:
  using G = TheAnalyst::Game;

  explicit TypedVariant(VariantInfo info) : info_(std::move(info)) {
    info_.players = G::kPlayers;
    info_.sides = SidesOf<G>();
    info_.piece_kinds = Notation<G>::kKinds;
    info_.counts_routes = requires { typename G::WithSeparateRoutes; };
    info_.adjacent = info_.house_choice;
    for (const auto& [moves, barred] : info_.openings.ballot) {
      if (!barred || !info_.openings.bars_apply) info_.ballot.push_back(moves);
    }
  }

  const VariantInfo& info() const override { return info_; }

  std::unique_ptr<GameState> NewGame() const override {
    return std::make_unique<TypedGameState<G>>(G::Start());
  }

  absl::StatusOr<std::unique_ptr<GameState>> Load(
      std::string_view position, std::vector<std::string>& warnings) const override {
    ASSIGN_OR_RETURN(const PositionOf<G> start, Notation<G>::ParsePosition(position, warnings));
    return std::make_unique<TypedGameState<G>>(start);
  }

  absl::StatusOr<std::unique_ptr<Analyst>> CreateAnalyst(
      const EngineOptions& options) const override {
    ASSIGN_OR_RETURN(TranspositionTable tt, CreateTranspositionTable(options));
    return TheAnalyst::Create(std::move(tt), options, info_);
  }

  std::string FormatBoard(const BoardView& board, Player to_move) const override {
    return Notation<G>::FormatBoard(board, to_move);
  }

  record::Replayed Replay(record::GameRecord& game) const override {
    return record::Replayer<G>(game).Run();
  }

  absl::StatusOr<SolvedGame> Solve() const override {
    if constexpr (SmallGame<G>) {
      const auto start = std::chrono::steady_clock::now();
      const Solution<G> solution;
      SolvedGame solved{.solving_time = std::chrono::steady_clock::now() - start};
      solved.census = TakeCensus(solution);
      for (const PositionOf<G>& position : solution.positions()) {
        solved.positions.push_back(Notation<G>::FormatPosition(position));
      }
      return solved;
    } else {
      return BadInput(info_.name, " is too large to solve");
    }
  }

 private:
  VariantInfo info_;
};

}  // namespace crownhead
