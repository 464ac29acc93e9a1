#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "engine/base/cpu.h"
#include "engine/checkers/position.h"
#include "search/tablebase/combinations.h"
#include "search/tablebase/material.h"

namespace crownhead::tablebase {

// Where one kind of piece stands, for each side.
struct Squares {
  Bitboard black = 0;
  Bitboard white = 0;

  constexpr Bitboard both() const { return black | white; }
  constexpr Bitboard of(Player side) const { return side == checkers::kBlack ? black : white; }

  constexpr Squares Moved(Player side, Bitboard ends) const {
    return side == checkers::kBlack ? Squares{black ^ ends, white} : Squares{black, white ^ ends};
  }
};

CROWNHEAD_INLINE constexpr checkers::Position PositionOf(Player to_move, Squares men,
                                                         Squares kings) {
  return {to_move, men.black | kings.black, men.white | kings.white, kings.both()};
}

CROWNHEAD_INLINE constexpr Squares MenIn(const checkers::Position& position) {
  return {position.pieces(checkers::kBlack) & ~position.kings(),
          position.pieces(checkers::kWhite) & ~position.kings()};
}

// The same position with the board turned round and the colours exchanged.
CROWNHEAD_INLINE constexpr checkers::Position Turned(const checkers::Position& position) {
  const auto turned = [](Bitboard bits) {
    bits = __builtin_bswap64(bits);
    bits = (bits >> 4 & 0x0f0f0f0f0f0f0f0f) | (bits & 0x0f0f0f0f0f0f0f0f) << 4;
    bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
    bits = (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
    return bits >> (64 - checkers::kBits);
  };
  return {Opponent(position.ToMove()), turned(position.pieces(checkers::kWhite)),
          turned(position.pieces(checkers::kBlack)), turned(position.kings())};
}

// Numbers the positions of one material, without gaps. Those with the same men make a group, in
// which a position's place says where the kings stand. Black to move comes before White to move.
class SliceIndex {
 public:
  // The groups with so many of Black's men on their back row. They come in runs of `alike`, in
  // which Black's men are the same.
  struct Class {
    uint64_t first;
    uint64_t end;
    uint64_t alike;
  };

  // Of a part, it numbers just those positions, from 0.
  explicit constexpr SliceIndex(Material material, Part part = {})
      : material_(material), part_(part) {
    const auto [black, white] = material;
    for (int home = 0; home <= std::min(black.men, kRowSquares); ++home) {
      const int out = black.men - home;
      first_groups_[home] = groups_;
      white_men_ways_[home] = Choose(kRowSquares + kMiddleSquares - out, white.men);
      groups_ +=
          uint64_t{Choose(kRowSquares, home)} * Choose(kMiddleSquares, out) * white_men_ways_[home];
    }
    const int free = checkers::kSquares - black.men - white.men;
    white_kings_ways_ = Choose(free - black.kings, white.kings);
    group_size_ = Choose(free, black.kings) * white_kings_ways_;
    if (!part.is_whole()) groups_ = part.groups;
  }

  // Of a whole slice, from none on the back row up.
  std::vector<Class> Classes() const {
    std::vector<Class> classes;
    for (int home = 0; home <= std::min(material_.black.men, kRowSquares); ++home) {
      if (home > 0) classes.back().end = first_groups_[home];
      classes.push_back({first_groups_[home], groups_, white_men_ways_[home]});
    }
    return classes;
  }

  constexpr Material material() const { return material_; }
  // With the board turned round, a part's positions would lie in other parts.
  constexpr int stored_sides() const { return part_.is_whole() ? material_.stored_sides() : 2; }
  constexpr uint64_t groups() const { return groups_; }
  constexpr uint32_t group_size() const { return group_size_; }
  // Of the pieces on the board, whoever is to move.
  constexpr uint64_t placements() const { return groups_ * group_size_; }
  // The positions that a table holds.
  constexpr uint64_t entries() const { return placements() * stored_sides(); }

  // Black's men on their own back row take no square from White's, so groups go by their number.
  CROWNHEAD_INLINE constexpr uint64_t GroupOf(Squares men) const {
    const int home = checkers::Count(men.black & kHomeRow);
    const uint64_t black = uint64_t{Rank(men.black & kHomeRow, kHomeRow)} *
                               Choose(kMiddleSquares, material_.black.men - home) +
                           Rank(men.black & kMiddle, kMiddle);
    return first_groups_[home] + black * white_men_ways_[home] +
           Rank(men.white, kWhiteMenSquares & ~men.black) - part_.first_group;
  }

  CROWNHEAD_INLINE constexpr bool Holds(Squares men) const { return GroupOf(men) < groups_; }

  CROWNHEAD_INLINE constexpr Squares MenOf(uint64_t group) const {
    group += part_.first_group;
    int home = std::min(material_.black.men, kRowSquares);
    while (first_groups_[home] > group) --home;
    group -= first_groups_[home];
    const int out = material_.black.men - home;
    const auto rank = static_cast<uint32_t>(group / white_men_ways_[home]);
    const Bitboard black = Unrank(rank / Choose(kMiddleSquares, out), home, kHomeRow) |
                           Unrank(rank % Choose(kMiddleSquares, out), out, kMiddle);
    return {black,
            Unrank(group % white_men_ways_[home], material_.white.men, kWhiteMenSquares & ~black)};
  }

  // `free` is the squares without a man.
  CROWNHEAD_INLINE constexpr uint32_t PlaceOf(Squares kings, Bitboard free) const {
    return FirstPlaceOf(kings.black, free) + Rank(kings.white, free ^ kings.black);
  }

  CROWNHEAD_INLINE constexpr uint32_t FirstPlaceOf(Bitboard black_kings, Bitboard free) const {
    return Rank(black_kings, free) * white_kings_ways_;
  }

  CROWNHEAD_INLINE constexpr uint64_t FirstEntryOf(Player to_move, uint64_t group) const {
    return (to_move * groups_ + group) * group_size_;
  }

  CROWNHEAD_INLINE constexpr uint64_t EntryOf(const checkers::Position& position) const {
    assert(MaterialOf(position) == material_);
    const Squares all = {position.pieces(checkers::kBlack), position.pieces(checkers::kWhite)};
    const Squares kings = {all.black & position.kings(), all.white & position.kings()};
    const Squares men = {all.black ^ kings.black, all.white ^ kings.white};
    return FirstEntryOf(position.ToMove(), GroupOf(men)) +
           PlaceOf(kings, checkers::kBoard ^ men.both());
  }

  // Walks through the positions in the order of their entries.
  class Cursor {
   public:
    CROWNHEAD_INLINE constexpr Cursor(const SliceIndex& index, uint64_t entry) : index_(index) {
      Seek(entry);
    }

    constexpr uint64_t entry() const { return entry_; }
    constexpr Squares men() const { return men_; }
    constexpr Squares kings() const { return kings_; }
    constexpr checkers::Position position() const { return PositionOf(to_move_, men_, kings_); }

    CROWNHEAD_INLINE constexpr void Advance() {
      if (++entry_ == group_end_) {
        Seek(entry_);
      } else if (--white_kings_left_ > 0) {
        kings_.white = NextSet(kings_.white, free_ ^ kings_.black);
      } else {
        kings_.black = NextSet(kings_.black, free_);
        kings_.white = FirstSet(index_.material_.white.kings, free_ ^ kings_.black);
        white_kings_left_ = index_.white_kings_ways_;
      }
    }

   private:
    CROWNHEAD_INLINE constexpr void Seek(uint64_t entry) {
      const uint64_t group = entry / index_.group_size_;
      const auto place = static_cast<uint32_t>(entry % index_.group_size_);
      const uint32_t ways = index_.white_kings_ways_;
      entry_ = entry;
      group_end_ = entry - place + index_.group_size_;
      to_move_ = group < index_.groups_ ? checkers::kBlack : checkers::kWhite;
      men_ = index_.MenOf(group % index_.groups_);
      free_ = checkers::kBoard ^ men_.both();
      kings_.black = Unrank(place / ways, index_.material_.black.kings, free_);
      kings_.white = Unrank(place % ways, index_.material_.white.kings, free_ ^ kings_.black);
      white_kings_left_ = ways - place % ways;
    }

    const SliceIndex& index_;
    uint64_t entry_ = 0;
    uint64_t group_end_ = 0;
    Player to_move_ = checkers::kBlack;
    Squares men_;
    Squares kings_;
    Bitboard free_ = 0;
    uint32_t white_kings_left_ = 0;
  };

 private:
  static constexpr int kRowSquares = 4;
  static constexpr int kMiddleSquares = checkers::kSquares - 2 * kRowSquares;
  static constexpr Bitboard kHomeRow = checkers::kCrowningRows[checkers::kWhite];
  static constexpr Bitboard kWhiteMenSquares = checkers::kBoard ^ kHomeRow;
  static constexpr Bitboard kMiddle = kWhiteMenSquares ^ checkers::kCrowningRows[checkers::kBlack];

  Material material_;
  Part part_;
  uint64_t groups_ = 0;
  uint32_t group_size_ = 0;
  uint32_t white_kings_ways_ = 0;
  // By the number of Black's men on their back row.
  std::array<uint64_t, kRowSquares + 1> first_groups_{};
  std::array<uint32_t, kRowSquares + 1> white_men_ways_{};
};

}  // namespace crownhead::tablebase
