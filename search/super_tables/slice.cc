#include "search/super_tables/slice.h"

#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "engine/super_checkers/piece.h"

namespace crownhead::super_tables {
namespace {

using super_checkers::Bitboard;
using super_checkers::kPlayers;
using super_checkers::kRankCount;
using super_checkers::kSuper;
using super_checkers::kVacant;
using super_checkers::Rank;

// More than all the crowns that could follow a capture.
constexpr int kStagesPerPiece = 3 * kMostPieces;

// Each piece, with its square.
using Pieces = std::array<std::pair<Content, uint8_t>, kMostPieces>;

std::optional<Located> Canonical(const Pieces& pieces, int count, Player to_move, bool partners) {
  PlayerSet players;
  bool are_supers = true;
  for (const auto& [piece, square] : std::span(pieces).first(count)) {
    players = players.With(piece / kRankCount);
    are_supers &= piece % kRankCount == kSuper;
  }
  if (CountSides(players, partners ? 2 : kPlayers) != 2 || (count == kMostPieces && !are_supers))
    return std::nullopt;

  std::optional<Located> least;
  for (Player viewer = 0; viewer < kPlayers; ++viewer) {
    // A mirror reverses the order of the turns, which only two players can ignore.
    if (!are_supers && super_checkers::IsMirrored(viewer) && players.size() > 2) continue;
    // A Super Checker has no row to go to, so of its owner's seat only that order matters.
    const auto seen_as = [&](Content piece) -> Content {
      if (!are_supers) return super_checkers::kSeenContents[viewer][piece];
      const int seat = (piece / kRankCount - viewer) & 3;
      return (players.size() == 2 && players.contains(viewer) ? std::min(seat, 1) : seat) *
                 kRankCount +
             kSuper;
    };
    Pieces seen;
    seen.fill({kVacant, 0});
    for (int i = 0; i < count; ++i) {
      seen[i] = {seen_as(pieces[i].first),
                 super_checkers::kSeenSquares[are_supers ? 0 : viewer][pieces[i].second]};
    }
    std::ranges::sort(seen);
    Located located{.placement = {.to_move = seen_as(to_move * kRankCount) / kRankCount}};
    for (int i = 0; i < kMostPieces; ++i)
      std::tie(located.slice.pieces[i], located.placement.squares[i]) = seen[i];
    if (!least.has_value() || located.slice < least->slice) least = located;
  }
  return least;
}

}  // namespace

int Slice::stage() const {
  constexpr std::array<int, kRankCount> kCrownsToCome = {3, 2, 1, 1, 0};
  int stage = 0;
  for (const Content piece : std::span(pieces).first(size()))
    stage += kStagesPerPiece + kCrownsToCome[piece % kRankCount];
  return stage;
}

bool Slice::is_built_in() const {
  return size() < kMostPieces && stage() == size() * kStagesPerPiece;
}

std::string Name(Slice slice) {
  std::string name;
  for (int owner = -1; const Content piece : std::span(slice.pieces).first(slice.size())) {
    if (std::exchange(owner, piece / kRankCount) != owner)
      (name += name.empty() ? "" : "-") += "rwuk"[owner];
    name += "MKLRS"[piece % kRankCount];
  }
  return name;
}

std::vector<Slice> SlicesUpTo(int pieces, bool partners) {
  std::set<Slice> found;
  Pieces chosen{};
  const auto extend = [&](const auto& self, int count, Content least) -> void {
    if (const auto located = Canonical(chosen, count, 0, partners)) found.insert(located->slice);
    for (Content piece = least; piece < kVacant && count < std::min(pieces, kMostPieces); ++piece) {
      chosen[count].first = piece;
      self(self, count + 1, piece);
    }
  };
  extend(extend, 0, 0);
  std::vector<Slice> slices(found.begin(), found.end());
  std::ranges::stable_sort(slices, {}, &Slice::stage);
  return slices;
}

std::optional<Located> Locate(const Layout& layout, bool partners) {
  if (super_checkers::Count(layout.occupied()) > kMostPieces) return std::nullopt;
  Pieces pieces{};
  int count = 0;
  for (Player owner = 0; owner < kPlayers; ++owner) {
    super_checkers::ForEachBit(layout.pieces(owner), [&](Square square) {
      pieces[count++] = {owner * kRankCount + layout.RankOn(square), square};
    });
  }
  return Canonical(pieces, count, layout.ToMove(), partners);
}

SliceIndex::SliceIndex(Slice slice) : slice_(slice) {
  for (int i = 0; i < slice.size(); ++i) {
    if (i == 0 || slice.pieces[i] != slice.pieces[i - 1]) runs_.push_back({i, 0, 0});
    ++runs_.back().count;
    if (const Player owner = slice.pieces[i] / kRankCount; i == 0 || owner != players_.back())
      players_.push_back(owner);
  }
  for (Run& run : runs_) {
    run.stride = placements_;
    placements_ *= Sets(super_checkers::kPlayingSquares, run.count);
  }
  for (uint64_t turn = 0; const Player player : players_)
    first_entries_[player] = turn++ * placements_;
}

Placement SliceIndex::At(uint64_t entry) const {
  Placement placement{.to_move = players_[entry / placements_]};
  for (const auto [first, count, stride] : runs_) {
    auto rank = static_cast<int>(entry / stride % Sets(super_checkers::kPlayingSquares, count));
    int square = super_checkers::kPlayingSquares;
    for (int size = count; size > 1; rank -= Sets(square, size--)) {
      while (Sets(square, size) > rank) --square;
      placement.squares[first + size - 1] = static_cast<uint8_t>(square);
    }
    placement.squares[first] = static_cast<uint8_t>(rank);
  }
  return placement;
}

std::optional<Layout> SliceIndex::LayoutOf(const Placement& placement) const {
  Layout layout(placement.to_move);
  for (int i = 0; i < kMostPieces && slice_.pieces[i] != kVacant; ++i) {
    const Player owner = slice_.pieces[i] / kRankCount;
    const auto rank = static_cast<Rank>(slice_.pieces[i] % kRankCount);
    const Bitboard square = super_checkers::SquareBit(kNumberedSquares[placement.squares[i]]);
    if ((square & (layout.occupied() | CrowningSquares(owner, rank))) != 0) return std::nullopt;
    layout.Put(owner, rank, square);
  }
  return layout;
}

}  // namespace crownhead::super_tables
