#include "api/routes/file_routes.h"

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "api/records/filed_game.h"
#include "api/records/game_file.h"
#include "api/review/notes.h"
#include "api/routes/limits.h"
#include "api/routes/move_tree.h"
#include "api/routes/terms.h"
#include "api/wording.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_reader.h"
#include "engine/record/pdn_writer.h"
#include "nlohmann/json.hpp"

namespace crownhead::routes {
namespace {

Json Heading(const FiledGame& game) {
  Json json = {{"number", game.record.number},
               {"game", game.variant != nullptr ? Json(game.variant->info().name) : Json()},
               {"tags", Json::array()},
               {"plies", game.replayed.moves.size()},
               {"ok", !game.record.failed()},
               {"problems", Json::array()}};
  for (const record::Tag& tag : game.record.tags)
    json["tags"].push_back({{"name", tag.name}, {"value", tag.value}});
  for (const record::Problem& problem : game.record.problems)
    json["problems"].push_back(absl::StrCat("line ", problem.line, ": ", problem.Text()));
  return json;
}

absl::Status CheckRead(const FiledGame& game) {
  const auto problem = std::ranges::find_if(game.record.problems, &record::Problem::is_error);
  if (problem == game.record.problems.end()) return absl::OkStatus();
  return BadInput("line ", problem->line, ": ", problem->message);
}

absl::StatusOr<Json> GameJson(const FiledGame& game) {
  RETURN_IF_ERROR(CheckRead(game));
  ASSIGN_OR_RETURN(const Json tree, MoveTreeJson(game));
  ASSIGN_OR_RETURN(const auto end, game.After(game.replayed.moves.size()));
  // The board may know why, but the file says who.
  std::optional<GameResult> result = end->Result();
  if (game.result && (!result || result->winners != game.result->winners)) result = game.result;
  Json json = Heading(game);
  json.update(VariantJson(game.variant->info()));
  json.update(tree);
  json.update({{"position", game.replayed.start},
               {"result", ResultJson(*end, result)},
               {"status", result ? ResultText(*end, *result) : StatusText(*end)},
               {"terms", nullptr}});
  if (IsOwnGame(game)) {
    ASSIGN_OR_RETURN(const GameInProgress resumed, Resume(game));
    json["terms"] = TermsJson(resumed, SavedTerms(game));
  }
  return json;
}

// A bare position, of any game, as a file of one game. Nothing if it is no position.
absl::StatusOr<std::optional<std::string>> PositionAsFile(std::string_view file,
                                                          const Variant& usual) {
  std::vector<const Variant*> variants = {&usual};
  variants.insert(variants.end(), AllVariants().begin(), AllVariants().end());
  std::vector<std::string> warnings;
  for (const Variant* variant : variants) {
    const auto game = variant->Load(file, warnings);
    if (!game.ok()) continue;
    record::GameRecord record = RecordOf(*variant, **game, std::nullopt, {});
    // As it was typed, so that reading it gives the warnings.
    if (!warnings.empty()) record.Set("FEN", Unwrapped(NormalizeTyped(file)));
    return record::FormatPdn(record);
  }
  // One word with a colon or a slash, which is not a move, was meant for a position.
  const std::string text = NormalizeTyped(file);
  const bool is_attempt = text.find_first_of(":/") < text.find_first_of(" \n[{") &&
                          !absl::ascii_isdigit(text[0]) && !absl::StrContains(text, '\n');
  if (is_attempt) return usual.Load(file, warnings).status();
  return std::nullopt;
}

// From what the `review` route answered.
absl::StatusOr<review::Notes> ReadNotes(const Fields& fields, const GameState& game) {
  ASSIGN_OR_RETURN(const std::vector<Fields> moves, fields.Objects("moves"));
  ASSIGN_OR_RETURN(const Fields players, fields.Object("players"));
  ASSIGN_OR_RETURN(const auto opening, fields.Text("opening"));
  ASSIGN_OR_RETURN(const auto turning_point, fields.Integer("turning_point", 1, kMostMoves));
  review::Notes notes = {.opening = opening.value_or("")};
  if (turning_point.has_value()) notes.turning_point = *turning_point - 1;
  for (const PlayerView& view : game.players()) {
    ASSIGN_OR_RETURN(const Fields player, players.Object(std::string(view.name).c_str()));
    ASSIGN_OR_RETURN(notes.accuracy.emplace_back(), player.Number("accuracy", 0, 100));
  }
  for (const Fields& move : moves) {
    review::MoveNote& note = notes.moves.emplace_back();
    ASSIGN_OR_RETURN(note.mark, ReadMark(move));
    ASSIGN_OR_RETURN(note.better, move.Texts("better"));
    ASSIGN_OR_RETURN(const auto comment, move.Text("comment"));
    note.comment = comment.value_or("");
    ASSIGN_OR_RETURN(const bool is_balloted, move.Flag("by_ballot"));
    notes.is_balloted |= is_balloted;
  }
  ASSIGN_OR_RETURN(const auto conflict, fields.Text("result_conflict"));
  notes.result_conflict = conflict.value_or("");
  return notes;
}

}  // namespace

absl::StatusOr<Json> ImportRoute(std::string_view file, const Variant& usual,
                                 std::optional<int> number, std::optional<std::string> encoding) {
  constexpr size_t kLongestPosition = 2000;
  std::istringstream in{std::string(file)};
  if (file.size() <= kLongestPosition) {
    ASSIGN_OR_RETURN(LineReader lines, OpenText(in, encoding));
    std::string text;
    while (const std::optional<std::string> line = lines.Next())
      absl::StrAppend(&text, *line, "\n");
    ASSIGN_OR_RETURN(const auto position, PositionAsFile(absl::StripAsciiWhitespace(text), usual));
    in = std::istringstream(position.value_or(text));
    encoding = "utf-8";
  }
  ASSIGN_OR_RETURN(LineReader lines, OpenText(in, encoding));
  GameFile reader(std::move(lines), usual, kMostGameElements);
  Json games = Json::array();
  size_t listed = 0;
  while (std::optional<record::GameRecord> record = reader.Next()) {
    if (number == record->number) return GameJson(Examine(*std::move(record), usual));
    if (games.size() == kMostGames)
      return BadInput("the file has more than ", kMostGames, " games");
    if (number.has_value()) continue;
    const FiledGame game = Examine(*std::move(record), usual);
    listed += game.record.tags.size() + game.record.problems.size();
    if (listed > kMostListed)
      return BadInput("the file has more than ", kMostListed, " tags and problems; split it");
    games.push_back(Heading(game));
  }
  if (number.has_value()) return BadInput("the file has no game ", *number);
  if (games.empty()) return BadInput("the file holds no game");
  Json json;
  json["games"] = std::move(games);
  return json;
}

absl::StatusOr<Json> ExportRoute(const Fields& fields) {
  ASSIGN_OR_RETURN(const RequestedGame game, ReadGame(fields));
  ASSIGN_OR_RETURN(std::vector<record::Element> body, ReadMoveTree(fields));
  ASSIGN_OR_RETURN(std::vector<record::Tag> tags, ReadTags(fields));
  ASSIGN_OR_RETURN(const std::optional<GameResult> ending, ReadResult(fields, *game.state));
  if (fields.Has("humans")) {
    ASSIGN_OR_RETURN(const GameInProgress played, ReadGameInProgress(fields, game));
    ASSIGN_OR_RETURN(Terms terms, ReadTerms(fields));
    terms.uses_other_colour = record::GameRecord{tags}.Find("FirstColour").has_value();
    tags = WithTerms(std::move(tags), *game.variant, played, terms, "????.??.??");
  }
  record::GameRecord record = RecordOf(*game.variant, *game.state, game.state->Result(), tags);
  // A result that came off the board, or from a file, stands.
  record::GameRecord given{tags};
  const bool has_result = given.Find("Result").value_or("*") != "*" || given.Find("Winners");
  for (const record::Tag& tag : record.tags) {
    if (!HasWord("Result Winners Termination", tag.name)) given.Set(tag.name, tag.value);
  }
  if (has_result) record.tags = std::move(given.tags);
  if (!body.empty() || fields.Has("comment")) record.body = std::move(body);
  FiledGame filed = Examine(std::move(record), *game.variant);
  RETURN_IF_ERROR(CheckRead(filed));
  if (!has_result) {
    ASSIGN_OR_RETURN(const auto end, filed.After(filed.replayed.moves.size()));
    filed.record.tags = TagsOf(*game.variant, *end, end->Result() ? end->Result() : ending, tags);
    std::ranges::stable_sort(filed.record.tags, {}, [&tags](const record::Tag& tag) {
      return std::ranges::find(tags, tag.name, &record::Tag::name);
    });
  }
  if (fields.Has("review")) {
    ASSIGN_OR_RETURN(const Fields reviewed, fields.Object("review"));
    ASSIGN_OR_RETURN(const review::Notes notes, ReadNotes(reviewed, *game.state));
    review::Annotate(filed, notes);
    RETURN_IF_ERROR(CheckRead(filed));
  }
  return Json{{"pdn", FormatPdn(std::move(filed))}};
}

}  // namespace crownhead::routes
