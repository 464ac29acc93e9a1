#include <cmath>
#include <cstddef>
#include <string>

#include "api/review/commentary.h"
#include "api/review/reports.h"
#include "nlohmann/json.hpp"

namespace crownhead::review {
namespace {

double Rounded(double number) { return std::round(number * 1e4) / 1e4; }

Json ProspectsJson(const Appraisal& appraisal) {
  Json json = Json::array();
  for (const double share : appraisal.prospects) json.push_back(Rounded(share));
  return json;
}

Json MoveJson(const Commentary& words, const ReviewedMove& move, size_t ply) {
  Json json = {{"ply", ply},
               {"move", move.move.text},
               {"player", words.start().players()[move.move.player].name},
               {"position", move.position},
               {"before", ProspectsJson(move.before)},
               {"after", ProspectsJson(move.after)},
               {"loss", move.grade == Grade::kUngraded ? Json() : Json(Rounded(move.loss))},
               {"grade", Name(move.grade)},
               {"mark", Mark(move.grade)},
               {"by_ballot", move.is_balloted},
               {"proved_by", move.proof().has_value() ? Json(Name(*move.proof())) : Json()},
               {"better", nullptr},
               {"better_players", nullptr},
               {"comment", nullptr}};
  if (!move.is_error()) return json;
  for (const MoveView& step : move.better->moves) {
    json["better"].push_back(step.text);
    json["better_players"].push_back(words.start().players()[step.player].name);
  }
  json["comment"] = words.Criticism(move);
  return json;
}

}  // namespace

Json JsonReport(const FiledGame& game, const GameReview& review) {
  const Commentary words(game, review);
  const Opening& opening = review.opening;
  Json json = {{"game", game.variant->info().name},
               {"number", game.record.number},
               {"tags", Json::object()},
               {"start", game.replayed.start},
               {"result", ResultJson(words.start(), game.result)},
               {"opening", opening.name.empty() ? Json() : Json(opening.name)},
               {"ballot", opening.ballot.has_value() ? Json(*opening.ballot) : Json()},
               {"players", Json::object()},
               {"turning_point",
                review.turning_point.has_value() ? Json(*review.turning_point + 1) : Json()},
               {"summary", words.TurningPoint()},
               {"result_conflict",
                review.against_result.has_value() ? Json(words.ResultConflict()) : Json()},
               {"moves", Json::array()}};
  for (const record::Tag& tag : game.record.tags) json["tags"][tag.name] = tag.value;
  for (Player player = 0; const PlayerSummary& summary : review.players) {
    json["players"][std::string(words.start().players()[player++].name)] = {
        {"accuracy",
         summary.accuracy.has_value() ? Json(std::round(*summary.accuracy * 10) / 10) : Json()},
        {"inaccuracies", summary.count(Grade::kInaccuracy)},
        {"mistakes", summary.count(Grade::kMistake)},
        {"blunders", summary.count(Grade::kBlunder)}};
  }
  for (size_t ply = 1; const ReviewedMove& move : review.moves)
    json["moves"].push_back(MoveJson(words, move, ply++));
  return json;
}

}  // namespace crownhead::review
