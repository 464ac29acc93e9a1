// Classic and sliding tic-tac-toe, as Games.

#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "engine/game.h"
#include "engine/move_list.h"
#include "engine/player.h"
#include "engine/tictactoe/position.h"
#include "engine/tictactoe/rules.h"

namespace crownhead::tictactoe {

// Whether the player to move has a piece to place, rather than one to slide.
constexpr bool IsPlacing(const Position& position, Adjacency adjacency) {
  return adjacency == Adjacency::kNone || std::popcount(position.mover()) < kSlidingPieces;
}

template <Adjacency kAdjacency>
class TicTacToe {
 public:
  using Position = tictactoe::Position;
  using Move = tictactoe::Move;

  static constexpr int kPlayers = 2;
  static constexpr int kQuietPlyLimit = kNoQuietPlyLimit;
  static constexpr int kMoveKeys = kBoard + 1;
  static constexpr int kIndices = 2 * 19683;  // The player to move, and 3 to the power of 9.
  // Nothing here is slow enough to compile for each kind of processor.
  static constexpr bool kPortableOnly = true;

  static constexpr Position Start() { return {}; }

  static void GenerateMoves(const Position& position, MoveList<Move>& moves) {
    moves.clear();
    ForEachSource(position, [&moves](Bitboard from, Bitboard targets) {
      for (; targets != 0; targets &= targets - 1) moves.push_back({from | (targets & -targets)});
    });
  }

  static int CountMoves(const Position& position, MoveList<Move>& /*scratch*/) {
    int count = 0;
    ForEachSource(position,
                  [&count](Bitboard, Bitboard targets) { count += std::popcount(targets); });
    return count;
  }

  // Three pieces can block three others only by standing in a line, so nobody is ever stuck.
  static bool HasMove(const Position& position) {
    return !HasLine(position.other()) && position.empty() != 0;
  }

  static PlayerSet Winners(const Position& position) {
    return HasLine(position.other()) ? PlayerSet::Only(Opponent(position.ToMove())) : PlayerSet();
  }

  static bool IsProgress(const Position& /*position*/, Move move) {
    return std::has_single_bit(move.changed);
  }

  static bool MustCapture(const Position& /*position*/) { return false; }
  static bool IsThreatened(const Position& /*position*/) { return false; }
  static int CaptureSize(const Position& /*position*/, Move /*move*/) { return 0; }
  static int MoveKey(const Position& /*position*/, Move move) {
    return static_cast<int>(move.changed);
  }

  static int IndexOf(const Position& position) {
    return 2 * (kBaseThree[position.marks(kX)] + 2 * kBaseThree[position.marks(kO)]) +
           position.ToMove();
  }

  // Every rule of adjacency has all eight symmetries of the square.
  static int SymmetryClassOf(Position position) {
    int least = IndexOf(position);
    for (int turn = 0; turn < 8; ++turn) {
      // Two different mirrors make a quarter turn, so using them in turn visits every image.
      const auto& mirror = kMirrors[turn % 2];
      position = {position.ToMove(), Map(position.marks(kX), mirror),
                  Map(position.marks(kO), mirror)};
      least = std::min(least, IndexOf(position));
    }
    return least;
  }

 private:
  using SquareMap = std::array<int, kSquares>;
  static constexpr std::array<SquareMap, 2> kMirrors = {
      {{2, 1, 0, 5, 4, 3, 8, 7, 6}, {0, 3, 6, 1, 4, 7, 2, 5, 8}}};

  static constexpr std::array<Bitboard, kSquares> kNeighbours = [] {
    std::array<Bitboard, kSquares> neighbours{};
    for (int square = 0; square < kSquares; ++square)
      neighbours[square] = Neighbours(square, kAdjacency);
    return neighbours;
  }();

  // Each set of squares, with its bits read as digits in base three.
  static constexpr std::array<int, kBoard + 1> kBaseThree = [] {
    std::array<int, kBoard + 1> values{};
    for (Bitboard marks = 1; marks <= kBoard; ++marks) {
      values[marks] = 3 * values[marks >> 1] + static_cast<int>(marks & 1);
    }
    return values;
  }();

  static Bitboard Map(Bitboard marks, const SquareMap& map) {
    Bitboard image = 0;
    for (; marks != 0; marks &= marks - 1) image |= SquareBit(map[std::countr_zero(marks)]);
    return image;
  }

  // Calls `visit(from, targets)` for each piece that might slide, or once with no `from` to place.
  template <class Visitor>
  static void ForEachSource(const Position& position, const Visitor& visit) {
    if (HasLine(position.other())) return;
    if (IsPlacing(position, kAdjacency)) return visit(0, position.empty());
    for (Bitboard rest = position.mover(); rest != 0; rest &= rest - 1) {
      visit(rest & -rest, kNeighbours[std::countr_zero(rest)] & position.empty());
    }
  }
};

using Classic = TicTacToe<Adjacency::kNone>;

static_assert(TwoPlayerGame<Classic> && SmallGame<Classic>);

}  // namespace crownhead::tictactoe
