#include "engine/super_checkers/position_text.h"

#include <cstddef>
#include <span>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/super_checkers/square_text.h"

namespace crownhead::super_checkers {
namespace {

constexpr std::string_view kExample =
    "a position looks like red:red=d1,Kh5:white=a4,QLc6:blue=:black=Sl5";

absl::StatusOr<Player> ParsePlayer(std::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  std::vector<std::string> names;
  for (Player player = 0; player < kPlayers; ++player) {
    if (text == kPlayerViews[player].name) return player;
    names.emplace_back(kPlayerViews[player].name);
  }
  return BadInput("there is no player ", Quote(text), ChoicesOrGuess(text, names));
}

absl::Status PutPieces(Player owner, std::string_view text, Layout& layout,
                       std::vector<std::string>& warnings) {
  const std::string_view title = kPlayerViews[owner].title;
  while (!(text = Trimmed(text, ", \t\r\n")).empty()) {
    ASSIGN_OR_RETURN(const TypedPiece piece, ConsumePiece(text));
    const std::string name = NameOf(piece.square);
    if ((layout.occupied() & SquareBit(piece.square)) != 0) return BadInput(name, " is used twice");
    const Rank rank = RankAfter(owner, piece.rank, piece.square);
    if (rank != piece.rank) {
      warnings.push_back(absl::StrCat(title, "'s ", kRankTitles[piece.rank], " on ", name,
                                      " is on the row that crowns it, so it is read as a ",
                                      kRankTitles[rank]));
    }
    layout.Put(owner, rank, SquareBit(piece.square));
  }
  if (const int count = Count(layout.pieces(owner)); count > kMaxPieces) {
    return BadInput(title, " has ", count, " pieces, but a player has at most ", kMaxPieces);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Layout> ParseLayout(std::string_view text, std::vector<std::string>& warnings) {
  const std::string plain = absl::AsciiStrToLower(NormalizeTyped(text));
  const std::vector<std::string_view> fields =
      absl::StrSplit(Trimmed(Unwrapped(plain), ".: "), ':');
  if (fields.size() < 2 || absl::StrContains(fields[0], '=') || !absl::StrContains(plain, '=')) {
    return BadInput(Quote(text), " is not the player to move and then each player's pieces; ",
                    kExample);
  }
  ASSIGN_OR_RETURN(const Player to_move, ParsePlayer(fields[0]));

  Layout layout(to_move);
  PlayerSet listed;
  for (const std::string_view field : std::span(fields).subspan(1)) {
    const size_t equals = field.find('=');
    if (equals == std::string_view::npos) {
      return BadInput("a list of pieces starts with a player and =, unlike ", Quote(field), "; ",
                      kExample);
    }
    ASSIGN_OR_RETURN(const Player owner, ParsePlayer(field.substr(0, equals)));
    if (listed.contains(owner))
      return BadInput(kPlayerViews[owner].title, "'s pieces are listed twice");
    listed = listed.With(owner);
    RETURN_IF_ERROR(PutPieces(owner, field.substr(equals + 1), layout, warnings));
  }
  if (layout.occupied() == 0) return BadInput("there are no pieces on the board");
  for (Player player = 0; player < kPlayers; ++player) {
    if (listed.contains(player)) continue;
    warnings.push_back(
        absl::StrCat(kPlayerViews[player].title, " has no list of pieces, so is out"));
  }
  return layout;
}

std::string FormatLayout(const Layout& layout) {
  std::string text(kPlayerViews[layout.ToMove()].name);
  for (Player player = 0; player < kPlayers; ++player) {
    absl::StrAppend(&text, ":", kPlayerViews[player].name, "=");
    for (const Square square : SquaresInOrder()) {
      if ((layout.pieces(player) & SquareBit(square)) == 0) continue;
      absl::StrAppend(&text, text.back() == '=' ? "" : ",", kRankLetters[layout.RankOn(square)],
                      NameOf(square));
    }
  }
  return text;
}

}  // namespace crownhead::super_checkers
