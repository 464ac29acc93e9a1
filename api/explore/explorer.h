// What was played from one position, in games that come by one at a time. A game counts however it
// got there.
//
//   Explorer explorer(variant, position, filter);
//   for (const FiledGame& game : games) explorer.Add(Index(game));
//   const Exploration found = std::move(explorer).Finish();

#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/explore/filter.h"
#include "api/explore/indexed_game.h"
#include "api/variant.h"
#include "engine/game_state.h"

namespace crownhead::explore {

struct Tally {
  int games = 0;
  std::vector<int> wins;  // By player.
  int draws = 0;
  int unfinished = 0;
  // How many of the games have come by each named opening.
  std::map<std::string_view, int> openings;

  void Add(const IndexedGame& game, std::string_view opening);
  // The commonest. Empty if that has no name.
  std::string_view opening() const;
};

struct PlayedMove {
  MoveView move;
  Tally tally;
};

// A game, without its keys, and where it first had the position.
struct Visit {
  IndexedGame game;
  size_t ply = 0;
  std::string move;  // Empty if it ended there.
};

struct Exploration {
  int searched = 0;  // Games of this variant that the filter admits.
  int of_other_variants = 0;
  int undated = 0;  // Left out for want of a year.
  Tally all;
  // The most played first. A game that came back and chose another move counts for both.
  std::vector<PlayedMove> moves;
  // The latest first.
  std::vector<Visit> visits;
  // Those that the filter's player has fitted, with their games.
  std::map<std::string, int> names;
};

class Explorer {
 public:
  Explorer(const Variant& variant, const GameState& position, Filter filter);

  // Returns whether the game counts.
  bool Add(IndexedGame game);
  Exploration Finish() &&;

 private:
  struct NamedKey {
    std::string_view name;
    size_t ply = 0;
    std::string key;
  };

  // Of the longest named line that it has passed through by this ply.
  std::string_view OpeningOf(const IndexedGame& game, size_t ply) const;

  const Variant& variant_;
  const Filter filter_;
  const std::string key_;
  std::vector<std::string> keys_after_;  // Of each of found_.moves.
  std::vector<NamedKey> named_;
  Exploration found_;
};

}  // namespace crownhead::explore
