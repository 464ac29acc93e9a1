// Positions are `x.o/.x./... o`: the rows from the top, then the player to move. Moves are `b2` and
// `a1-b2`. A square may also be typed as its number, 1 to 9 in reading order.

#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/move_entry.h"
#include "engine/notation.h"
#include "engine/tictactoe/game.h"
#include "engine/views.h"

namespace crownhead {
namespace tictactoe {

inline constexpr std::array<PlayerView, 2> kPlayerViews = {{
    {.name = "x", .title = "X", .aliases = "first crosses"},
    {.name = "o", .title = "O", .aliases = "second noughts 0"},
}};

// Accepts any case, `-` or `_` for an empty square, and rows with or without their slashes. The
// player to move may be left out where the board tells. Refuses a position that no game reaches.
absl::StatusOr<Position> ParsePosition(std::string_view text, Adjacency adjacency);
absl::StatusOr<Move> ParseMove(const Position& position, Adjacency adjacency,
                               std::string_view text);

// The part of the notation that is the same under every rule.
struct SharedNotation {
  static constexpr auto kPlayers = kPlayerViews;
  static constexpr std::string_view kNoProgress = "no piece placed";
  static constexpr std::array<std::string_view, 1> kKinds = {"mark"};

  static std::string FormatPosition(const Position& position);
  static MoveView DescribeMove(const Position& position, Move move);
  static BoardView DescribeBoard(const Position& position);
  static std::string FormatBoard(const BoardView& board, Player to_move);
  static std::string DescribeEnd(const Position& position);
};

}  // namespace tictactoe

template <tictactoe::Adjacency kAdjacency>
struct Notation<tictactoe::TicTacToe<kAdjacency>> : tictactoe::SharedNotation {
  static absl::StatusOr<tictactoe::Position> ParsePosition(std::string_view text,
                                                           std::vector<std::string>& /*warnings*/) {
    return tictactoe::ParsePosition(text, kAdjacency);
  }

  static absl::StatusOr<tictactoe::Move> ParseMove(const tictactoe::Position& position,
                                                   std::string_view text) {
    return tictactoe::ParseMove(position, kAdjacency, text);
  }

  static std::optional<MoveEntry> Enter(const tictactoe::Position& position,
                                        std::span<const int> begun) {
    MoveList<tictactoe::Move> moves;
    tictactoe::TicTacToe<kAdjacency>::GenerateMoves(position, moves);
    std::vector<MoveView> routes;
    routes.reserve(moves.size());
    for (const tictactoe::Move move : moves) routes.push_back(DescribeMove(position, move));
    return EnterAmong(routes, begun);
  }
};

}  // namespace crownhead
