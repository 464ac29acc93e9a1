// Numbers what the network is told of a position and of a move.
//
// Each player sees the board as Red does. For Blue it is turned round. It has no quarter turn, so
// for White and Black it is mirrored in a diagonal instead, which exchanges left and right: the
// neighbour whose arm touches one's own is always in the west, but may move before one or after.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "engine/base/cpu.h"
#include "engine/super_checkers/board.h"
#include "engine/super_checkers/move.h"
#include "engine/super_checkers/piece.h"
#include "engine/super_checkers/position.h"

namespace crownhead::super_checkers {

inline constexpr int kPlayingSquares = Count(kBoard);
inline constexpr int kRankCount = kRanks.size();

// What a square holds: a piece, as its owner times kRankCount plus its rank, or one of the last
// two.
using Content = uint8_t;
inline constexpr Content kPieceKinds = kPlayers * kRankCount;
inline constexpr Content kVacant = kPieceKinds;
inline constexpr Content kOffBoard = kVacant + 1;

constexpr bool IsMirrored(Player viewer) { return viewer % 2 != 0; }

// By viewer and square: its number from 0, as that player sees the board.
inline constexpr auto kSeenSquares = [] {
  std::array<std::array<uint8_t, kBits>, kPlayers> seen{};
  for (Player viewer = 0; viewer < kPlayers; ++viewer) {
    for (Bitboard rest = kBoard; rest != 0; rest &= rest - 1) {
      const Square square = LowestSquare(rest);
      Square image = IsMirrored(viewer) ? SquareAt(RankOf(square), FileOf(square)) : square;
      if (viewer >= kBlue) image = SquareAt(kSize - 1 - FileOf(image), kSize - 1 - RankOf(image));
      seen[viewer][square] = Count(kBoard & (SquareBit(image) - 1));
    }
  }
  return seen;
}();

// The same for the contents of a square. The viewer's own pieces are Red's.
inline constexpr auto kSeenContents = [] {
  std::array<std::array<Content, kOffBoard + 1>, kPlayers> seen{};
  for (Player viewer = 0; viewer < kPlayers; ++viewer) {
    for (Content piece = 0; piece < kPieceKinds; ++piece) {
      const int seats_on = piece / kRankCount - viewer;
      int rank = piece % kRankCount;
      if (IsMirrored(viewer) && (rank == kQueenLeft || rank == kQueenRight))
        rank = kQueenLeft + kQueenRight - rank;
      seen[viewer][piece] = ((IsMirrored(viewer) ? -seats_on : seats_on) & 3) * kRankCount + rank;
    }
    seen[viewer][kVacant] = kVacant;
    seen[viewer][kOffBoard] = kOffBoard;
  }
  return seen;
}();

inline constexpr int kPieceInputs = kPieceKinds * kPlayingSquares;

CROWNHEAD_INLINE constexpr int PieceInput(Player viewer, Content piece, Square square) {
  return kSeenContents[viewer][piece] * kPlayingSquares + kSeenSquares[viewer][square];
}

inline constexpr int kTurnInputs = 2 * kPlayers;

// Which way the turn goes round the viewer's board, and how far off it is.
CROWNHEAD_INLINE constexpr int TurnInput(Player viewer, Player to_move) {
  return viewer % 2 * kPlayers + ((viewer - to_move) & 3);
}

// A Layout square by square. It starts empty.
class Mailbox {
 public:
  constexpr Mailbox() {
    contents_.fill(kOffBoard);
    for (Bitboard rest = kBoard; rest != 0; rest &= rest - 1) (*this)[LowestSquare(rest)] = kVacant;
  }

  const Layout& layout() const { return layout_; }
  // Of a square, or of a place up to two steps from one.
  constexpr Content& operator[](Square square) { return contents_[kMargin + square]; }
  constexpr Content operator[](Square square) const { return contents_[kMargin + square]; }

  // Calls changed(square, before, after) for each square that `layout` changes.
  template <class Visitor>
  CROWNHEAD_INLINE void Follow(const Layout& layout, const Visitor& changed) {
    for (Bitboard rest = layout.Differences(layout_); rest != 0; rest &= rest - 1) {
      const Square square = LowestSquare(rest);
      int content = kVacant;
#pragma GCC unroll 4
      for (Player owner = 0; owner < kPlayers; ++owner)
        content = (layout.pieces(owner) & SquareBit(square)) != 0 ? owner * kRankCount : content;
      content += layout.RankOn(square);
      changed(square, (*this)[square], static_cast<Content>(content));
      (*this)[square] = static_cast<Content>(content);
    }
    layout_ = layout;
  }

 private:
  static constexpr int kMargin = 16;

  Layout layout_;
  std::array<Content, kBits + 2 * kMargin> contents_{};
};

// Describes the moves of one position: each by its piece and squares, what it takes, what stands
// beside both of its ends, and whether it nears an opponent.
class MoveDescriber {
 private:
  // A neighbour is no square, a vacant one, a vacant one that an opponent's Queen or Super Checker
  // could jump from, or a piece: by its owner, whether it is crowned, and for another player's
  // whether the square behind it is vacant.
  static constexpr int kNeighbours = 5 + 3 * 4;
  static constexpr int kDiagonals = kNeighbours * kNeighbours;
  static constexpr int kRings = 7;
  static constexpr int kCaptureSizes = 16;

 public:
  static constexpr std::array kChoices = {2 * kPlayingSquares, kRankCount* kPlayingSquares,
                                          kDiagonals,          kDiagonals,
                                          kDiagonals,          kDiagonals,
                                          2 * kCaptureSizes,   kRankCount * 3 * (kRings + 1)};
  // One of each of kChoices, numbered through them all.
  using Inputs = std::array<uint16_t, kChoices.size()>;

  // The mailbox is of the position. It is changed while a move is described, and then put back.
  template <class Rules>
  CROWNHEAD_INLINE MoveDescriber(const Position<Rules>& position, Mailbox& mailbox)
      : mailbox_(mailbox), mover_(position.ToMove()) {
    const Bitboard opponents = position.opponents();
    const Bitboard empty = position.empty();
    run_ups_ = Around((opponents & position.queens_and_up()) |
                      (Around(opponents & position.supers()) & empty));
    for (Bitboard within = opponents; Bitboard& ring : rings_)
      ring = within |= Around(within) & kBoard;
    for (const Direction seen : kDirections) {
      offsets_[seen] = Offset(
          static_cast<Direction>((IsMirrored(mover_) ? mover_ - 1 - seen : mover_ + seen) & 3));
    }
  }

  CROWNHEAD_INLINE Inputs Describe(Move move, int capture_size) {
    const Square from = move.from();
    const Square to = move.to();
    const Content piece = move.is_round_trip() ? mover_ * kRankCount : mailbox_[from];
    const auto rank = static_cast<Rank>(piece % kRankCount);
    const int seen_rank = kSeenContents[mover_][piece];
    const int nearness = Nearness(to);
    const int gain = nearness - Nearness(from);
    std::array<int, kChoices.size()> choices = {
        (rank != kMan ? kPlayingSquares : 0) + kSeenSquares[mover_][from],
        seen_rank * kPlayingSquares + kSeenSquares[mover_][to],
        Diagonal(from, kNorthEast),
        Diagonal(from, kSouthEast),
        0,
        0,
        std::min(capture_size, kCaptureSizes - 1) * 2 + (RankAfter(mover_, rank, to) != rank),
        (seen_rank * 3 + 1 + std::clamp(gain, -1, 1)) * (kRings + 1) + nearness};

    const Content before = std::exchange(mailbox_[from], kVacant);
    std::optional<Mailbox> emptied;
    Mailbox* after = &mailbox_;
    if (move.captured() != 0) {
      after = &emptied.emplace(mailbox_);
      ForEachBit(move.captured(), [after](Square square) { (*after)[square] = kVacant; });
    }
    choices[4] = Diagonal(*after, to, kNorthEast);
    choices[5] = Diagonal(*after, to, kSouthEast);
    mailbox_[from] = before;

    Inputs inputs;
    int first = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < inputs.size(); first += kChoices[i++])
      inputs[i] = static_cast<uint16_t>(first + choices[i]);
    return inputs;
  }

 private:
  // By what is seen on a square, and then whether the one behind it is vacant.
  static constexpr auto kNeighbourKinds = [] {
    std::array<std::array<uint8_t, 2>, kOffBoard + 1> kinds{};
    kinds[kVacant] = {1, 1};
    for (Content piece = 0; piece < kPieceKinds; ++piece) {
      const int owner = piece / kRankCount;
      const int crowned = piece % kRankCount != kMan ? 1 : 0;
      for (const int open : {0, 1})
        kinds[piece][open] = owner == kRed ? 3 + crowned : 1 + 4 * owner + 2 * crowned + open;
    }
    return kinds;
  }();

  CROWNHEAD_INLINE int Neighbour(Mailbox& board, Square square, int offset) const {
    const Content content = board[square + offset];
    const int kind = kNeighbourKinds[kSeenContents[mover_][content]]
                                    [board[square + 2 * offset] == kVacant ? 1 : 0];
    if (run_ups_ == 0 || content != kVacant) return kind;
    return kind + ((run_ups_ & SquareBit(square + offset)) != 0 ? 1 : 0);
  }

  CROWNHEAD_INLINE int Diagonal(Mailbox& board, Square square, Direction seen) const {
    return Neighbour(board, square, offsets_[seen]) * kNeighbours +
           Neighbour(board, square, -offsets_[seen]);
  }

  CROWNHEAD_INLINE int Diagonal(Square square, Direction seen) const {
    return Diagonal(mailbox_, square, seen);
  }

  CROWNHEAD_INLINE int Nearness(Square square) const {
    int nearness = 0;
    for (const Bitboard ring : rings_) nearness += (ring & SquareBit(square)) != 0 ? 1 : 0;
    return nearness;
  }

  Mailbox& mailbox_;
  const Player mover_;
  Bitboard run_ups_;
  std::array<Bitboard, kRings> rings_;           // The squares within so many steps of an opponent.
  std::array<int, kDirections.size()> offsets_;  // Of each direction that the mover sees.
};

inline constexpr int kMoveInputs = [] {
  int count = 0;
  for (const int choices : MoveDescriber::kChoices) count += choices;
  return count;
}();

}  // namespace crownhead::super_checkers
