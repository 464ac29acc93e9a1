// A game described in plain data, for front ends that know no rules.

#pragma once

#include <any>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/player.h"

namespace crownhead {

struct PlayerView {
  std::string_view name;     // As in flags and JSON: "black".
  std::string_view title;    // As in a sentence: "Black".
  std::string_view aliases;  // Other names that are understood, with spaces between.
  int quarter_turns = 0;     // Clockwise turns of the diagram that bring this seat to the bottom.
  char letter = 0;  // What the symbols of its pieces start with, if there is a need to say.
  std::string_view other_colour;  // A title that other sets give this seat: "Red".
};

struct PieceView {
  Player owner = 0;
  std::string_view kind;    // "man", "king", "queen-left", "queen-right", "super" or "mark".
  std::string_view symbol;  // ASCII that tells owner and kind apart without colour.
};

struct SquareView {
  std::string name;
  std::string alias;  // Another way to type it, if there is one.
  // In the game's usual diagram, from the top left.
  int column = 0;
  int row = 0;
  std::optional<PieceView> piece;
};

struct BoardView {
  int size = 0;    // Columns, and rows.
  int corner = 0;  // The side of the square that is cut from each corner.
  bool chequered = true;
  std::vector<SquareView> squares;  // The playing squares, in the order of their names.
};

// A player who leaves a game that others may go on with.
struct Exit {
  Player player = 0;
  std::string_view reason;  // As in "Blue cannot move".
};

// The move that gives up, in a game where players go out one by one. It is never listed.
inline constexpr std::string_view kResign = "resign";

struct MoveView {
  std::string text;  // A whole route, as the program writes it.
  Player player = 0;
  // Indices into BoardView::squares.
  std::vector<int> route;
  std::vector<int> captured;
  std::vector<Exit> exits;
  // The game's own move, which GameState::Make plays without reading the text.
  std::any value;
  // If it crowns the piece: what that can now do, in sentences.
  std::string crowning;
};

// How far a move has got that is being made square by square. Squares are as in a MoveView.
struct MoveEntry {
  std::vector<int> next;  // Where the piece may go on to, or before it is chosen, the pieces.
  std::vector<int> captured;
  bool must_capture = false;  // Whether the next leg has to.
  // The move, if it may end here.
  std::optional<std::string> move;
  // Of the chosen piece, in a game where a turn may have several.
  std::optional<int> actions_left;
};

struct GameResult {
  PlayerSet winners;  // Nobody, in a draw.
  std::string reason;
};

}  // namespace crownhead
