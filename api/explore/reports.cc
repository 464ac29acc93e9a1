#include "api/explore/reports.h"

#include <cstddef>
#include <string_view>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "api/wording.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"

namespace crownhead::explore {
namespace {

Json TextOrNull(std::string_view text) { return text.empty() ? Json() : Json(text); }

}  // namespace

std::string SummaryOf(const Exploration& found) {
  constexpr size_t kMostNames = 6;
  const auto games = [](int count) {
    return WithCommas(count) + (count == 1 ? " game" : " games");
  };
  std::vector<std::string> names;
  for (const auto& [name, count] : found.names) {
    if (names.size() < kMostNames)
      names.push_back(absl::StrCat(name, " (", WithCommas(count), ")"));
  }
  if (found.names.size() > kMostNames)
    names.push_back(Counted(std::ssize(found.names) - int{kMostNames}, "other", "others"));
  std::string text = found.searched == 0
                         ? "No game fits."
                         : absl::StrCat(WithCommas(found.all.games), " of ", games(found.searched),
                                        " reached this position.");
  if (!names.empty()) absl::StrAppend(&text, " The name fits ", JoinInWords(names, "and"), ".");
  if (found.all.unfinished > 0)
    absl::StrAppend(&text, " With no result: ", WithCommas(found.all.unfinished), ".");
  if (found.undated > 0)
    absl::StrAppend(&text, " Left out: ", games(found.undated), " with no year.");
  if (found.of_other_variants > 0)
    absl::StrAppend(&text, " Left out: ", games(found.of_other_variants), " with other rules.");
  return text;
}

std::string CaptionOf(const GameState& position, const IndexedGame& game) {
  std::vector<std::string> names = game.players;
  std::erase(names, "");
  const std::string year = game.year.has_value() ? absl::StrCat(*game.year) : "";
  std::vector<std::string> parts = {absl::StrJoin(names, " - "), game.event,
                                    absl::StrContains(game.event, year) ? "" : year};
  std::erase(parts, "");
  const std::string result = !game.winners.has_value() ? "no result"
                             : game.winners->empty()
                                 ? "drawn"
                                 : JoinInWords(Titles(position, *game.winners), "and") + " won";
  return absl::StrCat(absl::StrJoin(parts, ", "), parts.empty() ? "" : ": ", result);
}

Json TallyJson(const GameState& position, const Tally& tally) {
  Json json;
  json["games"] = tally.games;
  for (Player player = 0; const int wins : tally.wins)
    json[std::string(position.players()[player++].name)] = wins;
  json["draws"] = tally.draws;
  json["unfinished"] = tally.unfinished;
  json["opening"] = TextOrNull(tally.opening());
  return json;
}

Json ExplorationJson(const GameState& position, const Exploration& found) {
  Json json;
  json["position"] = position.PositionText();
  json["to_move"] = position.players()[position.ToMove()].name;
  json["searched"] = found.searched;
  json.update(TallyJson(position, found.all));
  json["summary"] = SummaryOf(found);
  json["moves"] = Json::array();
  for (const auto& [move, tally] : found.moves) {
    Json& row = json["moves"].emplace_back();
    row["move"] = move.text;
    row.update(TallyJson(position, tally));
  }
  return json;
}

Json VisitJson(const GameState& position, const Visit& visit) {
  const IndexedGame& game = visit.game;
  Json json;
  json["number"] = game.number;
  json["ply"] = visit.ply;
  json["move"] = TextOrNull(visit.move);
  json["event"] = TextOrNull(game.event);
  json["year"] = game.year.has_value() ? Json(*game.year) : Json();
  json["caption"] = CaptionOf(position, game);
  json["winners"] = game.winners.has_value() ? Json::array() : Json();
  for (Player player = 0; const PlayerView& view : position.players()) {
    json["players"][std::string(view.name)] = TextOrNull(game.players[player]);
    if (game.winners.value_or(PlayerSet()).contains(player++)) json["winners"].push_back(view.name);
  }
  return json;
}

}  // namespace crownhead::explore
