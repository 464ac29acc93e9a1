// A game as a file has it: tags, moves, comments and variations.

#pragma once

#include <algorithm>
#include <any>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/player.h"

namespace crownhead {
class GameState;
}  // namespace crownhead

namespace crownhead::record {

struct Tag {
  std::string name;
  std::string value;

  friend bool operator==(const Tag&, const Tag&) = default;
};

// One thing in the text of a game.
struct Element {
  enum class Kind : uint8_t {
    kMove,
    kComment,      // In braces, or words among the moves.
    kLineComment,  // A title, or what follows % or ;. It holds no line end.
    kGlyph,        // $7
    kSetUp,        // A new position, in the middle of a game.
    kVariation,
  };

  Kind kind = Kind::kMove;
  std::string text;
  std::string strength;  // Of a move: "!?", or "(?)".
  std::vector<Element> variation;
  int line = 0;  // In the file.

  // Of a move that has been replayed: its round, from 1, and whether it begins that round.
  int round = 0;
  bool opens_round = false;
  // Who makes it, and the game's own move, as in a MoveView.
  Player player = 0;
  std::any value;
  // Of a set-up that has been replayed: the game that starts there.
  std::shared_ptr<const GameState> set_up;
  // Of a variation that has been replayed: whether it follows its move instead of replacing it.
  bool follows = false;
};

// What is wrong with a game, or odd about it.
struct Problem {
  int line = 0;
  std::string message;
  bool is_error = true;
  int repeats = 0;  // How many more warnings of its kind the game has, which are not listed.

  // The message without what it quotes, and its numbers.
  std::string Kind() const;
  // The message, and how often it repeats.
  std::string Text() const;
};

// Of one kind, only so many warnings are given. The rest are counted.
inline constexpr int kMostLikeWarnings = 3;

struct GameRecord {
  std::vector<Tag> tags;
  std::vector<Element> body;
  std::string ending;  // The result after the moves, if one stood there.
  int number = 0;      // In the file, from 1.
  int line = 0;        // Where it begins.
  std::vector<Problem> problems;
  bool is_numbered = false;  // Whether the file numbers its moves, past the first.

  // Tags' names are matched in any case.
  std::optional<std::string_view> Find(std::string_view name) const;
  void Set(std::string_view name, std::string_view value);
  void Erase(std::string_view name);

  void Warn(int at_line, std::string message);
  bool failed() const { return std::ranges::any_of(problems, &Problem::is_error); }
};

// What a replay came to.
struct Replayed {
  std::string start;
  // The main line as whole routes, as far as it is legal, and the position there.
  std::vector<std::string> moves;
  std::string position;
  // The game before its first move. Null if its FEN is bad.
  std::shared_ptr<const GameState> new_game;
};

// Does to `game` what an element that has been replayed does to its line.
void Advance(const Element& element, std::unique_ptr<GameState>& game);

}  // namespace crownhead::record
