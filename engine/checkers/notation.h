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

BoardView DescribeBoard(const Position& position);
std::string DescribeEnd(const Position& position);
std::string_view DescribeCrowning(const Position& position, Move move, bool kings_fly);
std::string FormatBoard(const BoardView& board, Player to_move);
std::optional<MoveEntry> Enter(const Position& position, std::span<const Route> routes,
                               std::span<const int> begun);

}  // namespace checkers

template <class Rules>
struct Notation<checkers::Checkers<Rules>> {
  using Position = checkers::Position;
  using Move = checkers::Move;

  static constexpr auto kPlayers = checkers::kPlayerViews;
  static constexpr std::string_view kNoProgress = "no capture and no man moved";
  static constexpr std::array<std::string_view, 2> kKinds = {"man", "king"};

  static absl::StatusOr<Position> ParsePosition(std::string_view text,
                                                std::vector<std::string>& warnings) {
    return checkers::ParseFen(text, warnings);
  }

  static absl::StatusOr<Move> ParseMove(const Position& position, std::string_view text) {
    return checkers::ParseMove(position, checkers::LegalRoutes<Rules>(position),
                               Rules::kFlyingKings, text);
  }

  static absl::StatusOr<std::vector<Meaning<Move>>> MeaningsOf(const Position& position,
                                                               std::string_view text) {
    return checkers::MeaningsOf(position, checkers::LegalRoutes<Rules>(position),
                                Rules::kFlyingKings, text);
  }

  static std::string FormatPosition(const Position& position) {
    return checkers::FormatFen(position);
  }

  static MoveView DescribeMove(const Position& position, Move move) {
    MoveView view = checkers::DescribeMove(position, checkers::LegalRoutes<Rules>(position), move);
    view.crowning = checkers::DescribeCrowning(position, move, Rules::kFlyingKings);
    return view;
  }

  static BoardView DescribeBoard(const Position& position) {
    return checkers::DescribeBoard(position);
  }

  static std::string FormatBoard(const BoardView& board, Player to_move) {
    return checkers::FormatBoard(board, to_move);
  }

  static std::optional<MoveEntry> Enter(const Position& position, std::span<const int> begun) {
    return checkers::Enter(position, checkers::LegalRoutes<Rules>(position), begun);
  }

  static std::string DescribeEnd(const Position& position) {
    return checkers::DescribeEnd(position);
  }
};

}  // namespace crownhead
