// The words that positions and moves share.

#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/checkers/board.h"
#include "engine/checkers/rules.h"
#include "engine/views.h"

namespace crownhead::checkers {

inline constexpr std::array<PlayerView, 2> kPlayerViews = {{
    {.name = "black",
     .title = "Black",
     .aliases = "b first red r",
     .quarter_turns = 2,
     .other_colour = "Red"},
    {.name = "white", .title = "White", .aliases = "w second", .quarter_turns = 0},
}};

inline constexpr std::array<PlayerView, 2> kLetteredPlayerViews = {{
    {.name = "white", .title = "White", .aliases = "w first", .quarter_turns = 0},
    {.name = "black", .title = "Black", .aliases = "b second", .quarter_turns = 2},
}};

// How a game's players write. Inside the engine, the first player is always kBlack, from square 1.
// A lettered game shows that board turned round, and calls the first player White.
struct Style {
  bool is_lettered = false;
  char capture_sign = 'x';
  // For saying why a capture is refused.
  bool must_capture_most = false;

  template <class Rules>
  static constexpr Style Of() {
    return {kIsLettered<Rules>, kCaptureSign<Rules>, kMustCaptureMost<Rules>};
  }

  constexpr std::span<const PlayerView, 2> players() const {
    return is_lettered ? kLetteredPlayerViews : kPlayerViews;
  }
  // The player who is called White.
  constexpr Player white() const { return is_lettered ? kBlack : kWhite; }

  // Between squares and their places in a BoardView, which run 1, 2, 3 or a1, c1, e1.
  constexpr int IndexOf(Square square) const { return (square - 1) ^ (is_lettered ? 3 : 0); }
  constexpr Square SquareAt(int index) const { return (index ^ (is_lettered ? 3 : 0)) + 1; }

  // In the usual diagram, from the top left.
  constexpr int Row(Square square) const { return RowOf(InDiagram(square)); }
  constexpr int Column(Square square) const { return ColumnOf(InDiagram(square)); }
  // Between a square and the number that the diagram gives it, either way.
  constexpr Square InDiagram(Square square) const {
    return is_lettered ? Square(kSquares + 1 - square) : square;
  }

  std::string Name(Square square) const;
};

// Takes a square off the front of `text`. A lettered game has the diagram's numbers too.
absl::StatusOr<int> ConsumeSquare(std::string_view& text, Style style = {});

}  // namespace crownhead::checkers
