#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/draw_counts.h"
#include "engine/game.h"

namespace crownhead {

enum class Ending : uint8_t { kNoMoves, kRepetition, kNoProgress, kEndingNotWon };

// The positions of a game so far, and the draw rules that depend on them.
template <Game G>
class History {
 public:
  using Position = G::Position;
  using Move = G::Move;

  static constexpr int kRepetitionsToDraw = 3;

  explicit History(const Position& start = G::Start())
      : positions_{start}, counts_{DrawCounts::At<G>(start)} {}

  void Play(Move move) {
    const Position next = position().After(move);
    counts_.push_back(counts().template After<G>(position(), move, next));
    positions_.push_back(next);
  }

  void Undo() {
    assert(positions_.size() > 1);
    positions_.pop_back();
    counts_.pop_back();
  }

  const Position& position() const { return positions_.back(); }

  const DrawCounts& counts() const { return counts_.back(); }
  // Plies since the last move that made progress.
  int quiet_plies() const { return counts().quiet_plies; }

  // The positions that could still come again, oldest first. The last is the current one.
  std::span<const Position> repeatable() const {
    return std::span(positions_).last(quiet_plies() + 1);
  }

  int Occurrences(const Position& sought) const {
    return static_cast<int>(std::ranges::count(repeatable(), sought));
  }

  // The positions that would draw the game by coming again.
  std::vector<Position> SeenTwice() const {
    std::vector<Position> twice;
    for (const Position& position : repeatable()) {
      if (Occurrences(position) > 1) twice.push_back(position);
    }
    return twice;
  }

  // Why the game is over, if it is. A move that wins is a win, even if it completes a draw count.
  std::optional<Ending> End() const {
    if (!G::HasMove(position())) return Ending::kNoMoves;
    if (Occurrences(position()) >= kRepetitionsToDraw) return Ending::kRepetition;
    if (quiet_plies() >= G::kQuietPlyLimit) return Ending::kNoProgress;
    if (counts().template PliesLeft<G>() <= 0) return Ending::kEndingNotWon;
    return std::nullopt;
  }

 private:
  std::vector<Position> positions_;
  std::vector<DrawCounts> counts_;
};

}  // namespace crownhead
