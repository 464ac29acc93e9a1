#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/game.h"
#include "engine/views.h"

namespace crownhead {

// How a game is read, written and drawn. Each game family specialises it. It stands apart from the
// Game so that the hot core needs only the standard library.
template <class G>
struct Notation;

// What a move as written may stand for, and its whole route. A Notation whose files may hold
// ambiguous moves also has `MeaningsOf(position, text)`, which returns every one.
template <class Move>
struct Meaning {
  Move move;
  std::string text;
};

template <class G>
concept NotatedGame =
    Game<G> && requires(const PositionOf<G> position, MoveOf<G> move, std::string_view text,
                        std::vector<std::string>& warnings) {
      { Notation<G>::kPlayers } -> std::convertible_to<std::span<const PlayerView>>;
      // What does not count as progress, as in "80 plies with no capture and no man moved".
      { Notation<G>::kNoProgress } -> std::convertible_to<std::string_view>;

      // The parsers take text as people type it. Their errors name the cause.
      { Notation<G>::ParsePosition(text, warnings) } -> std::same_as<absl::StatusOr<PositionOf<G>>>;
      { Notation<G>::ParseMove(position, text) } -> std::same_as<absl::StatusOr<MoveOf<G>>>;

      { Notation<G>::FormatPosition(position) } -> std::same_as<std::string>;
      { Notation<G>::DescribeMove(position, move) } -> std::same_as<MoveView>;
      { Notation<G>::DescribeBoard(position) } -> std::same_as<BoardView>;
      // The other way: text for ParsePosition, from a board whose pieces are of kKinds.
      { Notation<G>::FormatBoard(BoardView(), Player()) } -> std::same_as<std::string>;
      { Notation<G>::kKinds } -> std::convertible_to<std::span<const std::string_view>>;
      // Nothing, unless a move begins with these squares, by any of its routes.
      {
        Notation<G>::Enter(position, std::span<const int>())
      } -> std::same_as<std::optional<MoveEntry>>;
      // Why a position with no moves ended the game.
      { Notation<G>::DescribeEnd(position) } -> std::same_as<std::string>;
    };

}  // namespace crownhead
