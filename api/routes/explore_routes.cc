#include "api/routes/explore_routes.h"

#include <cstddef>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "api/book.h"
#include "api/explore/explorer.h"
#include "api/explore/opinions.h"
#include "api/explore/reports.h"
#include "api/records/game_file.h"
#include "api/routes/limits.h"
#include "api/routes/searching.h"
#include "engine/base/errors.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

using explore::IndexedGame;

constexpr std::string_view kIndexHeading = "Crownhead index 1\n";

// Returns how many games were bad, and so left out.
absl::StatusOr<int> ForEachGame(const Fields& query, std::string_view file,
                                absl::FunctionRef<void(IndexedGame)> visit) {
  size_t games = 0;
  absl::Status too_many = BadInput("the file has more than ", kMostGames, " games");
  if (absl::ConsumePrefix(&file, kIndexHeading)) {
    for (const std::string_view line : absl::StrSplit(file, '\n', absl::SkipEmpty())) {
      if (++games > kMostGames) return too_many;
      ASSIGN_OR_RETURN(IndexedGame game, explore::ParseIndexed(line));
      visit(std::move(game));
    }
    return 0;
  }
  ASSIGN_OR_RETURN(const Variant* usual, ReadVariant(query));
  ASSIGN_OR_RETURN(const auto encoding, query.Text("encoding"));
  std::istringstream in{std::string(file)};
  ASSIGN_OR_RETURN(LineReader lines, OpenText(in, encoding));
  GameFile reader(std::move(lines), *usual, kMostGameElements);
  int bad = 0;
  while (std::optional<record::GameRecord> record = reader.Next()) {
    if (++games > kMostGames) return too_many;
    const FiledGame game = Examine(*std::move(record), *usual);
    bad += game.record.failed();
    if (!game.record.failed()) visit(explore::Index(game));
  }
  return bad;
}

absl::StatusOr<explore::Filter> ReadFilter(const Fields& query, const GameState& position) {
  ASSIGN_OR_RETURN(const auto player, query.Text("player"));
  ASSIGN_OR_RETURN(const auto colour, query.Text("colour"));
  ASSIGN_OR_RETURN(const auto year, query.Text("year"));
  return explore::Filter::Parse(position, player.value_or(""), colour.value_or(""),
                                year.value_or(""));
}

}  // namespace

absl::StatusOr<Json> IndexRoute(const Fields& query, std::string_view file) {
  std::string index(kIndexHeading);
  Json json;
  const auto add = [&](const IndexedGame& game) {
    if (json.is_null()) json = VariantJson(game.variant->info());
    index += FormatIndexed(game);
  };
  ASSIGN_OR_RETURN(const int bad, ForEachGame(query, file, add));
  if (index.size() > kMostFileBytes) return BadInput("the file has too many moves; split it");
  json["bad_games"] = bad;
  json["index"] = std::move(index);
  return json;
}

absl::StatusOr<Json> ExploreRoute(const Fields& query, std::string_view file) {
  if (query.Has("moves")) return BadInput("give the position itself, and not moves");
  ASSIGN_OR_RETURN(const RequestedGame asked, ReadGame(query));
  ASSIGN_OR_RETURN(explore::Filter filter, ReadFilter(query, *asked.state));
  ASSIGN_OR_RETURN(const auto skip, query.Text("skip"));
  size_t first = 0;
  if (skip && !absl::SimpleAtoi(*skip, &first)) return BadInput("skip must be a whole number");
  explore::Explorer explorer(*asked.variant, *asked.state, std::move(filter));
  const auto add = [&](IndexedGame game) { explorer.Add(std::move(game)); };
  ASSIGN_OR_RETURN(const int bad, ForEachGame(query, file, add));
  const explore::Exploration found = std::move(explorer).Finish();
  Json json = ExplorationJson(*asked.state, found);
  json["bad_games"] = bad;
  json["list"] = Json::array();
  for (size_t i = first; i < found.visits.size() && i < first + kMostVisits; ++i)
    json["list"].push_back(VisitJson(*asked.state, found.visits[i]));
  return json;
}

absl::StatusOr<Task> OpinionsRoute(const Fields& fields, const EngineOptions& options) {
  ASSIGN_OR_RETURN(const OpenGame open, ReadOpenGame(fields));
  ASSIGN_OR_RETURN(const Limits limits, ReadLimits(fields));
  const Book* const book = BookOf(open.variant->info(), options);
  return Asking(*open.variant, options,
                [=](Analyst& analyst, const std::stop_token& stop) -> absl::StatusOr<Json> {
                  ASSIGN_OR_RETURN(const std::vector<explore::Opinion> opinions,
                                   explore::OpinionsOf(*open.game, analyst,
                                                       {.limits = limits, .stop = stop}, book));
                  Json json;
                  for (const explore::Opinion& opinion : opinions)
                    json["moves"].emplace_back(OpinionJson(*open.game, &opinion))["move"] =
                        opinion.line.moves[0].text;
                  return json;
                });
}

}  // namespace crownhead::routes
