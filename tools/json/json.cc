#include "tools/json/json.h"

#include <array>
#include <memory>
#include <ostream>

#include "nlohmann/json.hpp"
#include "search/score.h"

namespace crownhead {
namespace {

void AddProof(const std::optional<Proof>& proof, Json& json) {
  constexpr std::array kOutcomes = {"loss", "draw", "win"};
  const bool has_winner = proof.has_value() && proof->outcome != Outcome::kDraw;
  json["outcome"] = proof ? Json(kOutcomes[static_cast<int>(proof->outcome)]) : Json();
  json["plies"] = has_winner ? Json(proof->plies) : Json();
  json["plies_exact"] = has_winner ? Json(proof->exact) : Json();
  json["source"] = proof ? Json("search") : Json();
}

Json LineJson(const AnalysisLine& line) {
  Json json = {{"move", line.moves[0].text}, {"score", line.score}};
  AddProof(line.proof, json);
  for (const MoveView& move : line.moves) json["pv"].push_back(move.text);
  return json;
}

Json PositionJson(const GameState& game) {
  return {{"position", game.PositionText()},
          {"to_move", game.players()[game.ToMove()].name},
          {"result", ResultJson(game, game.Result())}};
}

}  // namespace

Json ResultJson(const GameState& game, const std::optional<GameResult>& result) {
  if (!result.has_value()) return nullptr;
  Json winners = Json::array();
  for (Player player = 0; const PlayerView& view : game.players()) {
    if (result->winners.contains(player++)) winners.push_back(view.name);
  }
  return {{"winners", winners}, {"reason", result->reason}};
}

Json MovesJson(const GameState& game) {
  Json json = PositionJson(game);
  json["moves"] = Json::array();
  for (const MoveView& move : game.LegalMoves()) {
    json["moves"].push_back({{"move", move.text}, {"position", game.After(move)->PositionText()}});
  }
  return json;
}

Json AnalysisJson(const GameState& game, const Analysis& analysis) {
  Json json = PositionJson(game);
  json["best_move"] = analysis.lines.empty() ? Json() : Json(analysis.lines[0].moves[0].text);
  AddProof(analysis.proof, json);
  json["depth"] = analysis.depth;
  json["nodes"] = analysis.nodes;
  json["seconds"] = analysis.time.count();
  json["lines"] = Json::array();
  for (const AnalysisLine& line : analysis.lines) json["lines"].push_back(LineJson(line));
  return json;
}

void WriteJson(std::ostream& out, const Json& json) {
  out << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
}

}  // namespace crownhead
