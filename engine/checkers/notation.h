#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/checkers/fen.h"
#include "engine/checkers/game.h"
#include "engine/checkers/move_text.h"
#include "engine/checkers/route.h"
#include "engine/checkers/square_text.h"
#include "engine/notation.h"
#include "engine/views.h"

namespace crownhead {
namespace checkers {

BoardView DescribeBoard(const Position& position, Style style = {});
std::string DescribeEnd(const Position& position, Style style = {});
std::string_view DescribeCrowning(const Position& position, Move move, bool kings_fly);
std::string FormatBoard(const BoardView& board, Player to_move, Style style);
std::optional<MoveEntry> Enter(const Position& position, std::span<const Route> routes,
                               std::span<const int> begun, Style style);

}  // namespace checkers

template <class Rules>
struct Notation<checkers::Checkers<Rules>> {
  using Position = checkers::Position;
  using Move = checkers::Move;

  static constexpr auto kStyle = checkers::Style::Of<Rules>();
  static constexpr auto kPlayers =
      kStyle.is_lettered ? checkers::kLetteredPlayerViews : checkers::kPlayerViews;
  static constexpr std::string_view kNoProgress = "no capture and no man moved";
  static constexpr std::array<std::string_view, 2> kKinds = {"man", "king"};

  static absl::StatusOr<Position> ParsePosition(std::string_view text,
                                                std::vector<std::string>& warnings) {
    return checkers::ParseFen(text, warnings, kStyle);
  }

  static absl::StatusOr<Move> ParseMove(const Position& position, std::string_view text) {
    return checkers::ParseMove(position, checkers::LegalRoutes<Rules>(position),
                               Rules::kFlyingKings, text, kStyle);
  }

  static absl::StatusOr<std::vector<Meaning<Move>>> MeaningsOf(const Position& position,
                                                               std::string_view text) {
    return checkers::MeaningsOf(position, checkers::LegalRoutes<Rules>(position),
                                Rules::kFlyingKings, text, kStyle);
  }

  static std::string FormatPosition(const Position& position) {
    return checkers::FormatFen(position, kStyle);
  }

  static MoveView DescribeMove(const Position& position, Move move) {
    MoveView view =
        checkers::DescribeMove(position, checkers::LegalRoutes<Rules>(position), move, kStyle);
    view.crowning = checkers::DescribeCrowning(position, move, Rules::kFlyingKings);
    return view;
  }

  static BoardView DescribeBoard(const Position& position) {
    return checkers::DescribeBoard(position, kStyle);
  }

  static std::string FormatBoard(const BoardView& board, Player to_move) {
    return checkers::FormatBoard(board, to_move, kStyle);
  }

  static std::optional<MoveEntry> Enter(const Position& position, std::span<const int> begun) {
    return checkers::Enter(position, checkers::LegalRoutes<Rules>(position), begun, kStyle);
  }

  static std::string DescribeEnd(const Position& position) {
    return checkers::DescribeEnd(position, kStyle);
  }
};

}  // namespace crownhead
