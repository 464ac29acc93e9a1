#pragma once

#include <algorithm>
#include <any>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/exchange.h"
#include "engine/game_state.h"
#include "engine/history.h"
#include "engine/notation.h"
#include "engine/perft.h"

namespace crownhead {

// The GameState of one game.
template <NotatedGame G>
class TypedGameState final : public GameState {
 public:
  using Position = G::Position;
  using Move = G::Move;

  explicit TypedGameState(const Position& start) : history_(start) {}

  std::unique_ptr<GameState> Clone() const override {
    return std::make_unique<TypedGameState>(*this);
  }

  const History<G>& history() const { return history_; }
  std::span<const PlayerView> players() const override { return Notation<G>::kPlayers; }
  int sides() const override { return SidesOf<G>(); }
  std::span<const MoveView> played() const override { return played_; }
  int quiet_plies() const override { return history_.quiet_plies(); }
  int counted_plies() const override {
    return std::max(quiet_plies(), std::ranges::max(history_.counts().endings) - 1);
  }

  std::string PositionText() const override { return Notation<G>::FormatPosition(position()); }
  BoardView Board() const override { return Notation<G>::DescribeBoard(position()); }
  Player ToMove() const override { return position().ToMove(); }
  PlayerSet PlayersIn() const override { return crownhead::PlayersIn<G>(position()); }

  std::vector<MoveView> LegalMoves() const override {
    return history_.End().has_value() ? std::vector<MoveView>() : PossibleMoves();
  }

  std::vector<MoveView> PossibleMoves() const override {
    std::vector<MoveView> views;
    for (auto& [view, move] : SortedMoves<G>()) views.push_back(std::move(view));
    return views;
  }

  absl::StatusOr<MoveEntry> Enter(std::span<const int> route) const override {
    const auto is_square = [squares = std::ssize(Board().squares)](int square) {
      return square >= 0 && square < squares;
    };
    if (!std::ranges::all_of(route, is_square)) return BadInput("there is no such square");
    std::optional<MoveEntry> entry;
    if (!history_.End().has_value()) entry = Notation<G>::Enter(position(), route);
    if (entry.has_value()) return *std::move(entry);
    return EnterAsTyped(route);
  }

  std::optional<GameResult> Result() const override {
    const std::optional<Ending> ending = history_.End();
    if (!ending.has_value()) return std::nullopt;
    if (ending == Ending::kNoMoves) {
      return GameResult{G::Winners(position()), Notation<G>::DescribeEnd(position())};
    }
    if (ending == Ending::kRepetition) return GameResult{{}, "the same position a third time"};
    if constexpr (CountsEndings<G>) {
      for (size_t index = 0; const auto& rule : G::kEndingRules) {
        if (history_.counts().template PliesLeftBy<G>(index++) <= 0)
          return GameResult{{}, absl::StrCat(rule.plies / 2, " moves each with ", rule.words)};
      }
    }
    return GameResult{{},
                      absl::StrCat(G::kQuietPlyLimit, " plies with ", Notation<G>::kNoProgress)};
  }

  absl::Status Play(std::string_view text) override {
    if (const std::optional<GameResult> result = Result()) {
      return BadInput("the game is over (", result->reason, ")");
    }
    return PlayOn(text);
  }

  absl::Status PlayOn(std::string_view text) override {
    if (!G::HasMove(position())) return Play(text);
    ASSIGN_OR_RETURN(const Move move, Notation<G>::ParseMove(position(), text));
    Append(move);
    return absl::OkStatus();
  }

  void Make(const MoveView& view) override {
    const Move* move = std::any_cast<Move>(&view.value);
    move != nullptr ? Append(*move) : GameState::Make(view);
  }

  void Undo() override {
    history_.Undo();
    played_.pop_back();
  }

  int Exchange(const MoveView& view) const override {
    if constexpr (SearchableGame<G>) {
      if (const Move* move = std::any_cast<Move>(&view.value))
        return ExchangeAfter<G>(position(), *move);
    }
    return 0;
  }

  std::vector<int> CrowningSquares(const PieceView& piece) const override {
    if constexpr (requires { Notation<G>::CrowningSquares(piece); })
      return Notation<G>::CrowningSquares(piece);
    return {};
  }

  uint64_t Perft(const PerftOptions& options) const override {
    return WithCountedGame(options, [&]<class Counted>(Counted) {
      return crownhead::Perft<Counted>(position(), options.depth, options.threads, options.cpu);
    });
  }

  std::vector<PerftBranch> DividePerft(const PerftOptions& options) const override {
    return WithCountedGame(options, [&]<class Counted>(Counted) {
      std::vector<PerftBranch> branches;
      for (const auto& [view, move] : SortedMoves<Counted>()) {
        // Routes that are counted separately still share their move's line.
        if (branches.empty() || branches.back().move != view.text) branches.push_back({view.text});
        branches.back().leaves += crownhead::Perft<Counted>(
            position().After(move), options.depth - 1, options.threads, options.cpu);
      }
      return branches;
    });
  }

 private:
  const Position& position() const { return history_.position(); }

  void Append(Move move) {
    played_.push_back(Notation<G>::DescribeMove(position(), move));
    history_.Play(move);
  }

  template <class Generator>
  std::vector<std::pair<MoveView, Move>> SortedMoves() const {
    MoveList<Move> moves;
    ListMoves<Generator>(position(), moves);
    std::vector<std::pair<MoveView, Move>> described;
    described.reserve(moves.size());
    for (const Move& move : moves) {
      described.emplace_back(Notation<G>::DescribeMove(position(), move), move);
    }
    std::ranges::sort(described, {},
                      [](const auto& entry) -> const auto& { return entry.first.route; });
    return described;
  }

  template <class Visitor>
  static auto WithCountedGame(const PerftOptions& options, const Visitor& visit) {
    if constexpr (requires { typename G::WithSeparateRoutes; }) {
      if (options.routes) return visit(typename G::WithSeparateRoutes());
    }
    return visit(G());
  }

  History<G> history_;
  std::vector<MoveView> played_;
};

}  // namespace crownhead
