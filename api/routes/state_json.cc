#include "api/routes/state_json.h"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <utility>

#include "api/play/auto_level.h"
#include "api/prospects.h"
#include "api/routes/limits.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

// Every way to begin a move, shortest first, so that a board can follow clicks by itself.
absl::StatusOr<Json> LegsJson(const GameState& game, const BoardView& board,
                              const MoveEntry& start) {
  std::deque<std::vector<int>> routes;
  for (const int square : start.next) routes.push_back({square});
  Json legs = Json::array();
  for (; !routes.empty() && legs.size() < kMostLegs; routes.pop_front()) {
    const std::vector<int>& route = routes.front();
    ASSIGN_OR_RETURN(const MoveEntry entry, game.Enter(route));
    legs.push_back(EntryJson(board, entry));
    legs.back()["route"] = SquaresJson(board, route);
    for (const int square : entry.next) routes.emplace_back(route).push_back(square);
  }
  return legs;
}

}  // namespace

Json SquaresJson(const BoardView& board, std::span<const int> squares) {
  Json names = Json::array();
  for (const int square : squares) names.push_back(board.squares[square].name);
  return names;
}

Json PlayersJson(const GameState& game, PlayerSet players) {
  Json names = Json::array();
  for (Player player = 0; const PlayerView& view : game.players()) {
    if (players.contains(player++)) names.push_back(view.name);
  }
  return names;
}

Json EntryJson(const BoardView& board, const MoveEntry& entry) {
  return {{"next", SquaresJson(board, entry.next)},
          {"captured", SquaresJson(board, entry.captured)},
          {"must_capture", entry.must_capture},
          {"move", entry.move ? Json(*entry.move) : Json()},
          {"actions_left", entry.actions_left ? Json(*entry.actions_left) : Json()}};
}

Json MoveJson(const GameState& game, const BoardView& board, const MoveView& move) {
  PlayerSet out;
  for (const Exit& exit : move.exits) out = out.With(exit.player);
  return {{"move", move.text},
          {"player", game.players()[move.player].name},
          {"route", SquaresJson(board, move.route)},
          {"captured", SquaresJson(board, move.captured)},
          {"crowns", !move.crowning.empty()},
          {"puts_out", PlayersJson(game, out)},
          {"news", MoveNews(game, move)}};
}

absl::StatusOr<Json> StateJson(const GameInProgress& game,
                               const std::vector<std::string>& warnings) {
  const GameState& state = game.state();
  const std::optional<GameResult> result = game.Result();
  const std::span<const MoveView> played = state.played();
  const BoardView board = state.Board();
  MoveEntry start;
  if (!result.has_value()) {
    ASSIGN_OR_RETURN(start, state.Enter({}));
  }
  Json json = {{"position", state.PositionText()},
               {"to_move", state.players()[state.ToMove()].name},
               {"result", ResultJson(state, result)},
               {"status", result ? ResultText(state, *result) : StatusText(state)},
               {"prospects", result ? Json(ProspectsOf(state, result->winners)) : Json()},
               {"level_step", StepAfter(game)},
               {"players_in", PlayersJson(state, state.PlayersIn())},
               {"pieces", Json::array()},
               {"movable", SquaresJson(board, start.next)},
               {"must_capture", start.must_capture},
               {"played", Json::array()},
               {"last", played.empty() ? Json() : MoveJson(state, board, played.back())},
               {"round", Json::array()},
               {"warnings", warnings}};
  ASSIGN_OR_RETURN(json["legs"], LegsJson(state, board, start));
  for (const MoveView& move : played)
    json["played"].push_back({{"move", move.text}, {"player", state.players()[move.player].name}});
  for (const MoveView& move : played.last(std::min(played.size(), state.players().size())))
    json["round"].push_back(MoveJson(state, board, move));
  for (const SquareView& square : board.squares) {
    if (!square.piece.has_value()) continue;
    json["pieces"].push_back({{"square", square.name},
                              {"owner", state.players()[square.piece->owner].name},
                              {"kind", square.piece->kind}});
  }
  return json;
}

}  // namespace crownhead::routes
