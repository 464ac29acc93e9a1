#pragma once

#include <memory>
#include <string>

#include "api/records/filed_game.h"
#include "api/review/review.h"
#include "engine/game_state.h"

namespace crownhead::review {

// The sentences of a review, which every form of it shares. They are plain text.
class Commentary {
 public:
  Commentary(const FiledGame& game, const GameReview& review)
      : game_(game), review_(review), start_(game.variant->NewGame()) {}

  const GameState& start() const { return *start_; }

  // "Tinsley - Lafferty, World Championship, 1987".
  std::string Title() const;
  // "Black (Tinsley)".
  std::string NameOf(Player player) const;
  // "Red and Blue".
  std::string SideName(int side) const;
  // Each is empty if there is nothing to say.
  std::string Result() const;
  std::string OpeningName() const;
  // "The record says that White won, but on the board Black wins: White has no pieces left."
  std::string ResultConflict() const;

  // "12... 23-19??".
  std::string Label(const ReviewedMove& move) const;
  // "Blunder: White's chances fall from 48% to 2%. Instead, 27-24 draws."
  std::string Criticism(const ReviewedMove& move) const;
  std::string TurningPoint() const;

  // The board before a move.
  std::unique_ptr<GameState> Before(const ReviewedMove& move) const;

 private:
  const FiledGame& game_;
  const GameReview& review_;
  std::unique_ptr<GameState> start_;
};

// "Blunder: ".
std::string HeadingOf(Grade grade);
// "87%", or "-".
std::string AccuracyText(const PlayerSummary& player);

}  // namespace crownhead::review
