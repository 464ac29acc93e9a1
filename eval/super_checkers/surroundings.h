// Numbers what the network is told of the pieces near a piece. A fork or a trap has the same inputs
// wherever it stands on the board, and so is learnt from few games.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/super_checkers/board.h"
#include "engine/super_checkers/move.h"
#include "engine/super_checkers/piece.h"
#include "engine/super_checkers/position.h"
#include "eval/super_checkers/inputs.h"

namespace crownhead::super_checkers {

// Those of one player's pieces, as that player sees the board.
class Surroundings {
 private:
  // Others' pieces are seen this many files and ranks away, though not in the far corners.
  static constexpr int kReach = 4;
  static constexpr int kOwnReach = 2;
  static constexpr int kPlaces = 36;
  // Those places lie within 64 bits, and the piece itself is on this one.
  static constexpr int kMiddle = 32;
  // The two Queens are alike here.
  static constexpr int kPowers = kRankCount - 1;
  // By owner and power, and whether that owner moves first.
  static constexpr int kKinds = kPlayers * kPowers * 2;
  static constexpr int kInputsOfARank = kKinds * kPlaces;

 public:
  // Men have their own, and Kings, and the rest.
  static constexpr int kInputs = 3 * kInputsOfARank;

  // The mailbox must outlive it.
  CROWNHEAD_INLINE Surroundings(const Mailbox& mailbox, Player viewer)
      : mailbox_(mailbox),
        own_(mailbox.layout().pieces(viewer)),
        others_(mailbox.layout().occupied() ^ own_),
        first_piece_(viewer * kRankCount),
        places_(kSeenPlaces[viewer]),
        kinds_(kSeenKinds[viewer][mailbox.layout().ToMove()]) {}

  // Calls visit(input) for each piece near the viewer's on `square`.
  template <class Visitor>
  CROWNHEAD_INLINE void OfPiece(Square square, const Visitor& visit) const {
    Visit(mailbox_[square], square, Near(square), visit);
  }

  // The same where a move of the viewer's ends, among the pieces that it leaves.
  template <class Visitor>
  CROWNHEAD_INLINE void OfArrival(Move move, const Visitor& visit) const {
    if (move.is_round_trip()) return;
    Visit(mailbox_[move.from()], move.to(),
          Near(move.to()) & ~(SquareBit(move.from()) | move.captured()), visit);
  }

 private:
  static constexpr auto kIsWithin = [](int files, int ranks, int reach) {
    files = std::max(files, -files);
    ranks = std::max(ranks, -ranks);
    const int both = files + ranks;
    return both % 2 == 0 && both > 0 && both < 2 * kReach && std::max(files, ranks) <= reach;
  };

  // By square: where others' pieces are seen from it, and where the viewer's are.
  static constexpr auto kWithin = [] {
    std::array<std::array<Bitboard, 2>, kBits> within{};
    for (Square from = 0; from < kBits; ++from) {
      const auto squares = [from](int reach) {
        return SquaresWhere([=](Square to) {
          return kIsWithin(FileOf(to) - FileOf(from), RankOf(to) - RankOf(from), reach);
        });
      };
      within[from] = {squares(kReach), squares(kOwnReach)};
    }
    return within;
  }();

  // By viewer, and one of the 64 bits.
  static constexpr auto kSeenPlaces = [] {
    std::array<std::array<uint8_t, 64>, kPlayers> seen{};
    uint8_t place = 0;
    for (int up = -kReach; up <= kReach; ++up) {
      for (int across = -kReach; across <= kReach; ++across) {
        if (!kIsWithin(across, up, kReach)) continue;
        for (Player viewer = 0; viewer < kPlayers; ++viewer) {
          const int offset = IsMirrored(viewer) ? SquareAt(up, across) : SquareAt(across, up);
          seen[viewer][kMiddle + (viewer >= kBlue ? -offset : offset)] = place;
        }
        ++place;
      }
    }
    return seen;
  }();

  // By viewer, player to move, and piece: the input for its first place.
  static constexpr auto kSeenKinds = [] {
    std::array<std::array<std::array<uint16_t, kPieceKinds>, kPlayers>, kPlayers> seen{};
    for (Player viewer = 0; viewer < kPlayers; ++viewer) {
      for (Player to_move = 0; to_move < kPlayers; ++to_move) {
        const auto wait = [to_move](Player player) { return (player - to_move) & 3; };
        for (Content piece = 0; piece < kPieceKinds; ++piece) {
          const Player owner = piece / kRankCount;
          const int rank = piece % kRankCount;
          const int power = rank < kQueenRight ? rank : rank - 1;
          const int seat = kSeenContents[viewer][piece] / kRankCount;
          const int is_first = owner == to_move || wait(owner) < wait(viewer) ? 1 : 0;
          seen[viewer][to_move][piece] = ((seat * kPowers + power) * 2 + is_first) * kPlaces;
        }
      }
    }
    return seen;
  }();

  CROWNHEAD_INLINE Bitboard Near(Square square) const {
    return (others_ & kWithin[square][0]) | (own_ & kWithin[square][1]);
  }

  template <class Visitor>
  CROWNHEAD_INLINE void Visit(Content piece, Square square, Bitboard near,
                              const Visitor& visit) const {
    const int first = std::min<int>(piece - first_piece_, kQueenLeft) * kInputsOfARank;
    // No two of them meet if the halves are laid together, and one word is quicker.
    const uint64_t folded = static_cast<uint64_t>(near) | static_cast<uint64_t>(near >> 64);
    for (uint64_t rest = std::rotr(folded, square - kMiddle); rest != 0; rest &= rest - 1) {
      const int bit = std::countr_zero(rest);
      visit(first + kinds_[mailbox_[square - kMiddle + bit]] + places_[bit]);
    }
  }

  const Mailbox& mailbox_;
  const Bitboard own_;
  const Bitboard others_;
  const int first_piece_;
  const std::array<uint8_t, 64>& places_;
  const std::array<uint16_t, kPieceKinds>& kinds_;
};

}  // namespace crownhead::super_checkers
