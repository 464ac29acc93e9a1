#include "engine/super_checkers/notation.h"

#include <algorithm>
#include <cstddef>

namespace crownhead::super_checkers {
namespace {

// By Rank, and then by player.
constexpr std::array<std::array<std::string_view, kPlayers>, kRanks.size()> kSymbols = {{
    {"r", "w", "u", "k"},
    {"rK", "wK", "uK", "kK"},
    {"rQL", "wQL", "uQL", "kQL"},
    {"rQR", "wQR", "uQR", "kQR"},
    {"rS", "wS", "uS", "kS"},
}};

// By player.
constexpr std::array<std::string_view, kPlayers> kKingRowNames = {"rank 1", "file a", "rank 14",
                                                                  "file n"};

Rank RankNamed(std::string_view kind) {
  return kRanks[std::ranges::find(kKinds, kind) - kKinds.begin()];
}

}  // namespace

BoardView DescribeBoard(const Layout& layout) {
  BoardView board{.size = kSize, .corner = kArmDepth};
  for (const Square square : SquaresInOrder()) {
    SquareView& view = board.squares.emplace_back(SquareView{
        .name = NameOf(square), .column = FileOf(square), .row = kSize - 1 - RankOf(square)});
    for (Player owner = 0; owner < kPlayers; ++owner) {
      if ((layout.pieces(owner) & SquareBit(square)) == 0) continue;
      const Rank rank = layout.RankOn(square);
      view.piece = PieceView{owner, kKinds[rank], kSymbols[rank][owner]};
    }
  }
  return board;
}

std::string FormatBoard(const BoardView& board, Player to_move) {
  Layout layout(to_move);
  for (size_t i = 0; i < board.squares.size(); ++i) {
    const std::optional<PieceView>& piece = board.squares[i].piece;
    if (!piece.has_value()) continue;
    layout.Put(piece->owner, RankNamed(piece->kind), SquareBit(SquaresInOrder()[i]));
  }
  return FormatLayout(layout);
}

std::string DescribeCrowning(const Layout& before, Move move) {
  const Player owner = before.ToMove();
  const Rank rank = RankAfter(owner, before.RankOn(move.from()), move.to());
  if (rank == before.RankOn(move.from())) return "";
  const std::string_view left = kKingRowNames[LeftOf(owner)];
  const std::string_view right = kKingRowNames[RightOf(owner)];
  if (rank == kKing) {
    return absl::StrCat(
        "It is crowned King, and now goes in all four directions. To become a Queen, it must "
        "reach ",
        left, " or ", right, ".");
  }
  if (rank == kSuper)
    return "It is crowned Super Checker, the highest rank, and now has up to three actions a turn.";
  return absl::StrCat(
      "It is crowned Queen, and now has up to two actions a turn. To become a Super Checker, it "
      "must reach ",
      rank == kQueenLeft ? right : left, ".");
}

std::vector<int> CrowningSquares(const PieceView& piece) {
  const Bitboard rows = CrowningSquares(piece.owner, RankNamed(piece.kind));
  std::vector<int> squares;
  for (int index = 0; const Square square : SquaresInOrder()) {
    if ((SquareBit(square) & rows) != 0) squares.push_back(index);
    ++index;
  }
  return squares;
}

std::vector<Exit> ExitsBetween(const Layout& before, Move move, const Layout& after) {
  std::vector<Exit> exits;
  for (const bool by_the_move : {true, false}) {
    for (int seats_on = 0; seats_on < kPlayers; ++seats_on) {
      const Player player = (before.ToMove() + seats_on) % kPlayers;
      const Bitboard pieces = before.pieces(player);
      if (pieces == 0 || after.pieces(player) != 0 ||
          by_the_move != ((pieces & ~move.captured()) == 0))
        continue;
      exits.push_back({player, !by_the_move    ? "cannot move"
                               : seats_on == 0 ? "resigned"
                                               : "has no pieces left"});
    }
  }
  return exits;
}

}  // namespace crownhead::super_checkers
