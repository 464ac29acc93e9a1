#include "api/routes/terms.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "api/play/levels.h"
#include "api/routes/limits.h"
#include "api/routes/state_json.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_reader.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

constexpr int64_t kMostSeconds = std::chrono::seconds(kLongestClock).count();

absl::StatusOr<std::optional<GameClock>> ReadClock(const Fields& fields,
                                                   const RequestedGame& game) {
  if (!fields.Has("clock")) return std::nullopt;
  ASSIGN_OR_RETURN(const Fields clock, fields.Object("clock"));
  ASSIGN_OR_RETURN(const auto start, clock.Number("start", 0, kMostSeconds));
  ASSIGN_OR_RETURN(const auto increment, clock.Number("increment", 0, kMostSeconds));
  ASSIGN_OR_RETURN(const Fields times, clock.Object("left"));
  if (start.value_or(0) == 0) return BadInput("a clock needs a start, in seconds");
  std::vector<Seconds> left;
  for (const PlayerView& player : game.state->players()) {
    ASSIGN_OR_RETURN(const auto seconds,
                     times.Number(std::string(player.name).c_str(), 0, kMostSeconds * kMostMoves));
    left.emplace_back(seconds.value_or(*start));
  }
  return GameClock({Seconds(*start), Seconds(increment.value_or(0))}, game.variant->info(),
                   std::move(left));
}

}  // namespace

absl::StatusOr<PlayerSet> ReadPlayers(const Fields& fields, const char* key,
                                      const GameState& game) {
  ASSIGN_OR_RETURN(const std::vector<std::string> names, fields.Texts(key));
  PlayerSet players;
  for (const std::string& name : names) {
    ASSIGN_OR_RETURN(const Player player, FindPlayer(game, name));
    players = players.With(player);
  }
  return players;
}

absl::StatusOr<Terms> ReadTerms(const Fields& fields) {
  Terms terms;
  ASSIGN_OR_RETURN(terms.level, fields.Integer("level", kWeakestLevel, kStrongestLevel));
  ASSIGN_OR_RETURN(terms.is_auto, fields.Flag("auto"));
  ASSIGN_OR_RETURN(terms.ballot, fields.Integer("ballot", INT32_MIN, INT32_MAX));
  return terms;
}

absl::StatusOr<std::optional<GameResult>> ReadResult(const Fields& fields, const GameState& game) {
  if (!fields.Has("winners")) return std::nullopt;
  ASSIGN_OR_RETURN(const PlayerSet named, ReadPlayers(fields, "winners", game));
  ASSIGN_OR_RETURN(const auto reason, fields.Text("reason"));
  if (CountSides(named, game.sides()) > 1) return BadInput("the winners must be of one side");
  return GameResult{game.WithPartners(named), reason.value_or("as recorded")};
}

absl::StatusOr<GameInProgress> ReadGameInProgress(const Fields& fields, const RequestedGame& game) {
  ASSIGN_OR_RETURN(const PlayerSet humans, ReadPlayers(fields, "humans", *game.state));
  ASSIGN_OR_RETURN(const std::optional<GameResult> result, ReadResult(fields, *game.state));
  ASSIGN_OR_RETURN(const Terms terms, ReadTerms(fields));
  ASSIGN_OR_RETURN(std::optional<GameClock> clock, ReadClock(fields, game));
  ASSIGN_OR_RETURN(const Fields offered, fields.Object("offered"));
  GameInProgress resumed =
      GameInProgress::Resumed(*game.state, humans, result, terms.OpeningPlies());
  resumed.SetClock(std::move(clock));
  for (const Offer::Kind kind : {Offer::Kind::kDraw, Offer::Kind::kResignation}) {
    ASSIGN_OR_RETURN(const auto ply, offered.Integer(Name(kind), 0, kMostMoves));
    if (ply.has_value()) resumed.RecallOffer(kind, *ply);
  }
  return resumed;
}

absl::StatusOr<std::vector<record::Tag>> ReadTags(const Fields& fields) {
  ASSIGN_OR_RETURN(const std::vector<Fields> objects, fields.Objects("tags"));
  if (objects.size() > record::kMostTags)
    return BadInput("a game may have ", record::kMostTags, " tags");
  std::vector<record::Tag> tags;
  for (const Fields& object : objects) {
    ASSIGN_OR_RETURN(const auto name, object.Text("name"));
    ASSIGN_OR_RETURN(const auto value, object.Text("value"));
    const auto is_plain = [](char letter) { return absl::ascii_isalnum(letter) || letter == '_'; };
    if (!absl::ascii_isalpha(name.value_or("")[0]) || !std::ranges::all_of(*name, is_plain))
      return BadInput("a tag's name is letters and digits, unlike ", Quote(name.value_or("")));
    tags.push_back({*name, value.value_or("")});
  }
  return tags;
}

absl::StatusOr<FiledGame> ReadFiledGame(const Fields& fields) {
  ASSIGN_OR_RETURN(const RequestedGame game, ReadGame(fields));
  ASSIGN_OR_RETURN(std::vector<record::Tag> tags, ReadTags(fields));
  ASSIGN_OR_RETURN(std::optional<GameResult> result, ReadResult(fields, *game.state));
  if (!result.has_value()) result = game.state->Result();
  // The other keys have said which game it is, and who won.
  std::erase_if(tags, [](const record::Tag& tag) {
    return HasWord("gametype variant", absl::AsciiStrToLower(tag.name));
  });
  FiledGame filed =
      Examine(RecordOf(*game.variant, *game.state, result, std::move(tags)), *game.variant);
  if (filed.record.failed()) return BadInput(filed.record.problems.back().message);
  return filed;
}

Json TermsJson(const GameInProgress& game, const Terms& terms) {
  Json json = {{"humans", PlayersJson(game.state(), game.humans())},
               {"level", terms.level.value_or(kUsualLevel)},
               {"auto", terms.is_auto},
               {"ballot", terms.ballot.has_value() ? Json(*terms.ballot) : Json()},
               {"clock", nullptr}};
  if (const std::optional<GameClock>& clock = game.clock()) {
    json["clock"] = {{"start", clock->control().start.count()},
                     {"increment", clock->control().increment.count()}};
    for (Player player = 0; const PlayerView& view : game.state().players())
      json["clock"]["left"][std::string(view.name)] = clock->left()[player++].count();
  }
  return json;
}

const char* Name(Offer::Kind kind) { return kind == Offer::Kind::kDraw ? "draw" : "resignation"; }

}  // namespace crownhead::routes
