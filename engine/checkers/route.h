// The squares that a move visits. Only notation needs them: a Move is just what it does.

#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/checkers/board.h"
#include "engine/checkers/captures.h"
#include "engine/checkers/game.h"
#include "engine/checkers/position.h"

namespace crownhead::checkers {

// PDN square numbers, from the start through each landing.
class Path {
 public:
  static constexpr int kLongest = kMaxPieces + 1;

  Path Then(Bitboard square) const {
    assert(size_ < kLongest);
    Path longer = *this;
    longer.squares_[longer.size_++] = LowestSquare(square);
    return longer;
  }

  std::span<const uint8_t> squares() const { return std::span(squares_).first(size_); }

  friend auto operator<=>(const Path&, const Path&) = default;

 private:
  std::array<uint8_t, kLongest> squares_{};
  uint8_t size_ = 0;
};

struct Route {
  Move move;
  Path path;
};

// Every legal route. Several may make the same move.
template <class Rules>
std::vector<Route> LegalRoutes(const Position& position) {
  std::vector<Route> routes;
  ForEachLegalCapture<Rules>(position, Capturers<Rules>(position), Path(),
                             [&](Move move, const Path& path) { routes.push_back({move, path}); });
  if (!routes.empty()) return routes;

  constexpr size_t kUsualMoves = 16;
  MoveList<Move> steps;
  steps.reserve(kUsualMoves);
  ListMoves<Checkers<Rules>>(position, steps);
  routes.reserve(steps.size());
  for (const Move step : steps) {
    const Bitboard from = step.changed & position.mover();
    routes.push_back({step, Path().Then(from).Then(step.changed ^ from)});
  }
  return routes;
}

}  // namespace crownhead::checkers
