#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/game.h"

namespace crownhead {

enum class Ending : uint8_t { kNoMoves, kRepetition, kNoProgress };

// The positions of a game so far, and the draw rules that depend on them.
template <Game G>
class History {
 public:
  using Position = G::Position;
  using Move = G::Move;

  static constexpr int kRepetitionsToDraw = 3;

  explicit History(const Position& start = G::Start()) : positions_{start}, quiet_plies_{0} {}

  void Play(Move move) {
    quiet_plies_.push_back(G::IsProgress(position(), move) ? 0 : quiet_plies() + 1);
    positions_.push_back(position().After(move));
  }

  void Undo() {
    assert(positions_.size() > 1);
    positions_.pop_back();
    quiet_plies_.pop_back();
  }

  const Position& position() const { return positions_.back(); }

  // Plies since the last move that made progress.
  int quiet_plies() const { return quiet_plies_.back(); }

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
    return std::nullopt;
  }

 private:
  std::vector<Position> positions_;
  std::vector<int> quiet_plies_;
};

}  // namespace crownhead
