// Where one player goes wrong, over many reviewed games.

#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/json.h"
#include "api/records/filed_game.h"
#include "api/review/review.h"

namespace crownhead::review {

class Habits {
 public:
  // Some of the player's graded moves, such as those of the ending.
  struct Part {
    std::string name;
    int moves = 0;
    int errors = 0;
    double loss = 0;  // As if every game had two sides.

    std::optional<double> accuracy() const;
  };

  struct Error {
    int game = 0;  // Its number in its file.
    size_t ply = 0;
    double loss = 0;
    std::string text;  // "12... 23-19?? in Banks - Tinsley, 1952: from 48% to 2%".
  };

  explicit Habits(std::string_view name) : all_{std::string(name)} {}

  // It reads no better line, so a review that was kept without them will do.
  void Add(const FiledGame& game, const GameReview& review, Player player);

  const std::string& name() const { return all_.name; }
  int games() const { return games_; }

  // In sentences, which are plain text.
  std::vector<std::string> Findings() const;
  // Each phase and colour, and then the openings that cost most.
  std::vector<Part> Parts() const;
  // The worst first.
  const std::vector<Error>& worst() const { return worst_; }

  Json ToJson() const;

 private:
  void AddError(const FiledGame& game, const GameReview& review, size_t index,
                const GameState& before);

  Part all_;
  PlayerSummary grades_;
  int games_ = 0;
  int wins_ = 0;
  int draws_ = 0;
  int losses_ = 0;
  std::array<Part, 3> phases_ = {{{"opening"}, {"middle game"}, {"ending"}}};
  std::vector<Part> colours_;
  std::vector<Part> openings_;
  int wins_let_slip_ = 0;
  int losing_errors_ = 0;
  int pieces_given_ = 0;
  std::vector<Error> worst_;
};

}  // namespace crownhead::review
