#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "api/records/filed_game.h"
#include "api/review/habits.h"
#include "api/review/review.h"

namespace crownhead::review {

// The habits of the players of a file, or of just one, under all the names that fit.
class Roster {
 public:
  explicit Roster(std::optional<std::string> wanted) : wanted_(std::move(wanted)) {}

  // The seats that count. The game must not have failed.
  std::vector<Player> SeatsIn(const FiledGame& game) const;

  void Add(const FiledGame& game, const GameReview& review);

  // Those with at least so many games, the busiest first.
  std::vector<const Habits*> With(int games) const;

 private:
  const std::optional<std::string> wanted_;
  std::map<std::string, Habits> players_;
};

}  // namespace crownhead::review
