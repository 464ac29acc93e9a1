#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/notation.h"
#include "engine/super_checkers/game.h"
#include "engine/super_checkers/move_text.h"
#include "engine/super_checkers/position_text.h"
#include "engine/super_checkers/square_text.h"
#include "engine/views.h"

namespace crownhead {

namespace super_checkers {

// By Rank.
inline constexpr std::array<std::string_view, kRanks.size()> kKinds = {"man", "king", "queen-left",
                                                                       "queen-right", "super"};

BoardView DescribeBoard(const Layout& layout);
std::string FormatBoard(const BoardView& board, Player to_move);

std::string DescribeCrowning(const Layout& before, Move move);
std::vector<int> CrowningSquares(const PieceView& piece);

// The players who had pieces `before` a move and have none `after` it, in the order that they went.
std::vector<Exit> ExitsBetween(const Layout& before, Move move, const Layout& after);

}  // namespace super_checkers

template <class Rules>
struct Notation<super_checkers::SuperCheckers<Rules>> {
  using Position = super_checkers::Position<Rules>;
  using Move = super_checkers::Move;

  static constexpr auto kPlayers = super_checkers::kPlayerViews;
  static constexpr std::string_view kNoProgress =
      "no capture, crowning, man moved or player put out";
  static constexpr auto kKinds = super_checkers::kKinds;

  static absl::StatusOr<Position> ParsePosition(std::string_view text,
                                                std::vector<std::string>& warnings) {
    ASSIGN_OR_RETURN(const super_checkers::Layout layout,
                     super_checkers::ParseLayout(text, warnings));
    const Position position(layout);
    if (layout.mover() == 0) {
      warnings.push_back(
          absl::StrCat(kPlayers[layout.ToMove()].title, " has no pieces, so the turn passes on"));
    }
    for (const Exit& exit : super_checkers::ExitsBetween(layout, Move(), position)) {
      warnings.push_back(
          absl::StrCat(kPlayers[exit.player].title, " ", exit.reason, ", so is out"));
    }
    return position;
  }

  static absl::StatusOr<Move> ParseMove(const Position& position, std::string_view text) {
    return super_checkers::ParseMove(position, Rules::kPartners, text);
  }

  static std::string FormatPosition(const Position& position) {
    return super_checkers::FormatLayout(position);
  }

  static MoveView DescribeMove(const Position& position, Move move) {
    MoveView view = super_checkers::DescribeMove(position, Rules::kPartners, move);
    view.exits = super_checkers::ExitsBetween(position, move, position.After(move));
    if (view.text != kResign) view.crowning = super_checkers::DescribeCrowning(position, move);
    return view;
  }

  static BoardView DescribeBoard(const Position& position) {
    return super_checkers::DescribeBoard(position);
  }

  static std::string FormatBoard(const BoardView& board, Player to_move) {
    return super_checkers::FormatBoard(board, to_move);
  }

  static std::vector<int> CrowningSquares(const PieceView& piece) {
    return super_checkers::CrowningSquares(piece);
  }

  static std::optional<MoveEntry> Enter(const Position& position, std::span<const int> begun) {
    return super_checkers::Enter(position, Rules::kPartners, begun);
  }

  static std::string DescribeEnd(const Position& /*position*/) {
    return Rules::kPartners ? "the last side left" : "the last player left";
  }
};

}  // namespace crownhead
