#include "api/routes/board_routes.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "api/play/game_in_progress.h"
#include "api/play/levels.h"
#include "api/prospects.h"
#include "api/routes/limits.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

Json NamesJson(const BoardView& board, std::span<const int> squares) {
  Json names = Json::array();
  for (const int square : squares) names.push_back(board.squares[square].name);
  return names;
}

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
               {"start", game->PositionText()},
               {"size", board.size},
               {"corner", board.corner},
               {"chequered", board.chequered}});
  for (const PlayerView& player : game->players()) {
    json["players"].push_back(
        {{"name", player.name}, {"title", player.title}, {"quarter_turns", player.quarter_turns}});
  }
  for (const SquareView& square : board.squares)
    json["squares"].push_back(
        {{"name", square.name}, {"column", square.column}, {"row", square.row}});
  return json;
}

absl::StatusOr<Json> StateJson(const GameState& game, const std::optional<GameResult>& result,
                               const std::vector<std::string>& warnings) {
  const BoardView board = game.Board();
  MoveEntry start;
  if (!result.has_value()) {
    ASSIGN_OR_RETURN(start, game.Enter({}));
  }
  Json json = {
      {"position", game.PositionText()},
      {"to_move", game.players()[game.ToMove()].name},
      {"result", ResultJson(game, result)},
      {"status", result ? ResultText(game, *result) : StatusText(game)},
      {"prospects", result ? Json(ProspectsOf(game, result->winners)) : Json()},
      {"players_in", Json::array()},
      {"pieces", Json::array()},
      {"movable", NamesJson(board, start.next)},
      {"must_capture", start.must_capture},
      {"played", Json::array()},
      {"last", game.played().empty() ? Json() : MoveJson(game, board, game.played().back())},
      {"warnings", warnings}};
  for (Player player = 0; const PlayerView& view : game.players()) {
    if (game.PlayersIn().contains(player++)) json["players_in"].push_back(view.name);
  }
  for (const MoveView& move : game.played())
    json["played"].push_back({{"move", move.text}, {"player", game.players()[move.player].name}});
  for (const SquareView& square : board.squares) {
    if (!square.piece.has_value()) continue;
    json["pieces"].push_back({{"square", square.name},
                              {"owner", game.players()[square.piece->owner].name},
                              {"kind", square.piece->kind}});
  }
  return json;
}

absl::StatusOr<GameInProgress> ReadGameInProgress(const Fields& fields) {
  ASSIGN_OR_RETURN(const RequestedGame game, ReadGame(fields));
  ASSIGN_OR_RETURN(const std::vector<std::string> names, fields.Texts("humans"));
  PlayerSet humans;
  for (const std::string& name : names) {
    ASSIGN_OR_RETURN(const Player human, FindPlayer(*game.state, name));
    humans = humans.With(human);
  }
  return GameInProgress::Resumed(*game.state, humans);
}

absl::StatusOr<MoveEntry> EnterText(GameState& game, std::string_view text) {
  RETURN_IF_ERROR(game.Play(text));
  return MoveEntry{.captured = game.played().back().captured, .move = game.played().back().text};
}

}  // namespace

Json MoveJson(const GameState& game, const BoardView& board, const MoveView& move) {
  return {{"move", move.text},
          {"player", game.players()[move.player].name},
          {"route", NamesJson(board, move.route)},
          {"captured", NamesJson(board, move.captured)},
          {"news", MoveNews(game, move)}};
}

absl::StatusOr<Json> GamesRoute(const Fields& /*fields*/) {
  Json json = {{"games", Json::array()},
               {"house_rules", Json::array()},
               {"levels", kStrongestLevel},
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

absl::StatusOr<Json> StateRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const RequestedGame game, ReadGame(fields));
  return StateJson(*game.state, game.state->Result(), game.warnings);
}

absl::StatusOr<Json> UndoRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(GameInProgress game, ReadGameInProgress(fields));
  RETURN_IF_ERROR(game.Undo().status());
  return StateJson(game.state(), game.Result(), {});
}

absl::StatusOr<Json> ResignRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(GameInProgress game, ReadGameInProgress(fields));
  RETURN_IF_ERROR(game.Resign());
  return StateJson(game.state(), game.Result(), {});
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
  const MoveEntry entry = attempt.value_or(MoveEntry());
  return Json{{"refusal", attempt.ok() ? Json() : Json(attempt.status().message())},
              {"next", NamesJson(board, entry.next)},
              {"captured", NamesJson(board, entry.captured)},
              {"must_capture", entry.must_capture},
              {"move", entry.move ? Json(*entry.move) : Json()}};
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
  return StateJson(*game.state, game.state->Result(), game.warnings);
}

}  // namespace crownhead::routes
