#include "api/routes/board_routes.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/play/auto_level.h"
#include "api/play/ballot.h"
#include "api/play/game_in_progress.h"
#include "api/play/levels.h"
#include "api/routes/limits.h"
#include "api/routes/state_json.h"
#include "api/routes/terms.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

Json GameJson(const Variant& variant) {
  const VariantInfo& info = variant.info();
  const std::unique_ptr<GameState> game = variant.NewGame();
  const BoardView board = game->Board();
  Json json = VariantJson(info);
  json.update({{"title", GameTitle(info)},
               {"rules", info.rules},
               {"solved", info.solved},
               {"sides", info.sides},
               {"kinds", std::vector(info.piece_kinds.begin(), info.piece_kinds.end())},
               {"sample_move", info.sample_move},
               {"has_ballot", !info.ballot.empty()},
               {"start", game->PositionText()},
               {"size", board.size},
               {"corner", board.corner},
               {"chequered", board.chequered}});
  for (Player player = 0; const PlayerView& view : game->players()) {
    Json crowning = Json::object();
    for (const std::string_view kind : info.piece_kinds)
      crowning[std::string(kind)] = SquaresJson(board, game->CrowningSquares({player, kind}));
    json["players"].push_back({{"name", view.name},
                               {"title", view.title},
                               {"other_colour", view.other_colour},
                               {"quarter_turns", view.quarter_turns},
                               {"crowned_on", std::move(crowning)}});
    ++player;
  }
  for (const SquareView& square : board.squares)
    json["squares"].push_back(
        {{"name", square.name}, {"column", square.column}, {"row", square.row}});
  return json;
}

absl::StatusOr<MoveEntry> EnterText(GameState& game, std::string_view text) {
  RETURN_IF_ERROR(game.Play(text));
  return MoveEntry{.captured = game.played().back().captured, .move = game.played().back().text};
}

}  // namespace

absl::StatusOr<Json> GamesRoute(const Fields& /*fields*/) {
  Json json = {{"games", Json::array()},
               {"house_rules", Json::array()},
               {"levels", kStrongestLevel},
               {"first_auto_level", AutoLevels::kFirstLevel},
               {"limits",
                {{"file_bytes", kMostFileBytes},
                 {"json_bytes", kMostJsonBytes},
                 {"moves", kMostMoves},
                 {"lines", kMostLines},
                 {"search_seconds", kMostSearchTime.count()},
                 {"review_seconds", kMostReviewTime.count()},
                 {"searches", kMostSearches}}}};
  for (int level = kWeakestLevel; level <= kStrongestLevel; ++level)
    json["level_names"].push_back(NameOfLevel(level));
  for (const HouseRule* rule : AllHouseRules()) json["house_rules"].push_back(rule->name);
  for (const Variant* variant : AllVariants()) json["games"].push_back(GameJson(*variant));
  return json;
}

absl::StatusOr<Json> BallotRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const Variant* variant, ReadVariant(fields));
  Json openings = Json::array();
  for (int number = 1; number <= std::ssize(variant->info().openings.ballot); ++number) {
    ASSIGN_OR_RETURN(const Ballot ballot, FindBallot(*variant, number));
    openings.push_back(BallotJson(ballot));
  }
  return Json{{"openings", std::move(openings)}};
}

absl::StatusOr<Json> StateRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const RequestedGame requested, ReadGame(fields));
  ASSIGN_OR_RETURN(const GameInProgress game, ReadGameInProgress(fields, requested));
  return StateJson(game, requested.warnings);
}

absl::StatusOr<Json> EnterRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const RequestedGame game, ReadGame(fields));
  ASSIGN_OR_RETURN(const std::vector<std::string> names, fields.Texts("route"));
  ASSIGN_OR_RETURN(const auto text, fields.Text("text"));
  const BoardView board = game.state->Board();
  std::vector<int> route;
  for (const std::string& name : names) {
    ASSIGN_OR_RETURN(route.emplace_back(), FindSquare(board, name));
  }
  // A slip of the hand is part of playing, and no bad request.
  const absl::StatusOr<MoveEntry> attempt =
      text.has_value() ? EnterText(*game.state, *text) : game.state->Enter(route);
  Json json = EntryJson(board, attempt.value_or(MoveEntry()));
  json["refusal"] = attempt.ok() ? Json() : Json(attempt.status().message());
  return json;
}

absl::StatusOr<Json> SetUpRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(RequestedGame game, ReadGame(fields));
  ASSIGN_OR_RETURN(const std::vector<Fields> pieces, fields.Objects("pieces"));
  ASSIGN_OR_RETURN(const auto mover, fields.Text("to_move"));
  ASSIGN_OR_RETURN(const Player to_move, FindPlayer(*game.state, mover.value_or("")));
  const std::span<const std::string_view> kinds = game.variant->info().piece_kinds;
  BoardView board = game.state->Board();
  for (SquareView& square : board.squares) square.piece.reset();
  for (const Fields& piece : pieces) {
    ASSIGN_OR_RETURN(const auto square_name, piece.Text("square"));
    ASSIGN_OR_RETURN(const auto owner_name, piece.Text("owner"));
    ASSIGN_OR_RETURN(const auto kind_name, piece.Text("kind"));
    ASSIGN_OR_RETURN(const int square, FindSquare(board, square_name.value_or("")));
    ASSIGN_OR_RETURN(const Player owner, FindPlayer(*game.state, owner_name.value_or("")));
    const auto kind = std::ranges::find(kinds, kind_name.value_or(""));
    if (kind == kinds.end())
      return BadInput("there is no kind of piece ", Quote(kind_name.value_or("")));
    if (board.squares[square].piece.has_value()) return BadInput(*square_name, " is used twice");
    board.squares[square].piece = {owner, *kind};
  }
  ASSIGN_OR_RETURN(game.state,
                   game.variant->Load(game.variant->FormatBoard(board, to_move), game.warnings));
  return StateJson(GameInProgress(*game.state), game.warnings);
}

}  // namespace crownhead::routes
