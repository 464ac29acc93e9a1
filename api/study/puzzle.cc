#include "api/study/puzzle.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <sstream>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "api/records/game_file.h"
#include "api/review/players.h"
#include "api/study/effort.h"
#include "api/study/findings.h"
#include "api/study/problem.h"
#include "api/study/puzzle_file.h"
#include "engine/base/errors.h"
#include "engine/base/line_reader.h"
#include "engine/base/text.h"
#include "nlohmann/json.hpp"

namespace crownhead::study {
namespace {

constexpr std::array<std::string_view, 3> kAimNames = {"win", "draw", "best"};
constexpr uint64_t kPosingNodes = 2'000'000;
constexpr double kDefendingPart = 0.2;

Aim AimOf(Outcome outcome) { return outcome == Outcome::kDraw ? Aim::kDraw : Aim::kWin; }

// Empty if it is missing or null.
absl::StatusOr<std::string> TextAt(const Json& json, std::string_view key) {
  const auto found = json.find(std::string(key));
  if (found == json.end() || found->is_null()) return "";
  if (!found->is_string()) return BadInput("a puzzle's ", key, " must be text");
  return found->get<std::string>();
}

absl::StatusOr<const Variant*> VariantAt(const Json& json) {
  ASSIGN_OR_RETURN(const std::string game, TextAt(json, "game"));
  return ChooseVariant(game,
                       [&](const HouseRule& rule) -> absl::StatusOr<std::optional<std::string>> {
                         ASSIGN_OR_RETURN(std::string choice, TextAt(json, rule.name));
                         return choice.empty() ? std::nullopt : std::optional(std::move(choice));
                       });
}

std::string TitleOfMove(const FiledGame& filed, const review::ReviewedMove& move) {
  std::vector<std::string> names;
  for (Player seat = 0; seat < filed.variant->info().players; ++seat) {
    if (std::string name = review::PlayerName(filed, seat); !name.empty())
      names.push_back(std::move(name));
  }
  const std::string date = review::KnownTag(filed, "Date");
  return absl::StrCat(
      names.empty() ? absl::StrCat("Game ", filed.record.number) : JoinInWords(names, "and"),
      date.empty() ? "" : ", ", date, ", move ", move.round);
}

std::vector<Puzzle> ReadShippedPuzzles() {
  std::vector<Puzzle> puzzles;
  const Variant& usual = *AllVariants()[0];
  for (const EmbeddedFile& file : PuzzleFiles()) {
    std::istringstream text{std::string(file.bytes)};
    GameFile records(LineReader(text), usual);
    while (std::optional<record::GameRecord> record = records.Next()) {
      FiledGame filed = Examine(*std::move(record), usual);
      const GameState& start = *filed.replayed.new_game;
      int grade = 0;
      if (!absl::SimpleAtoi(filed.record.Find("Grade").value_or(""), &grade)) grade = 0;
      puzzles.push_back({.variant = filed.variant,
                         .position = start.PositionText(),
                         .aim = AimOf(RecordedOutcome(filed, start).value_or(Outcome::kWin)),
                         .title = std::string(filed.record.Find("Event").value_or("")),
                         .grade = grade,
                         .solution = std::move(filed.replayed.moves)});
    }
  }
  return puzzles;
}

}  // namespace

std::string Puzzle::Id() const {
  const VariantInfo& info = variant->info();
  return absl::StrCat(info.name, info.house_choice.empty() ? "" : "/", info.house_choice, " ",
                      position);
}

absl::StatusOr<std::unique_ptr<GameState>> Puzzle::Start() const {
  std::vector<std::string> warnings;
  return variant->Load(position, warnings);
}

const std::vector<Puzzle>& ShippedPuzzles() {
  static const std::vector<Puzzle> puzzles = ReadShippedPuzzles();
  return puzzles;
}

absl::StatusOr<std::optional<Puzzle>> PoseProblem(const FiledGame& filed, Analyst& analyst,
                                                  const SearchRequest& request) {
  ASSIGN_OR_RETURN(const std::unique_ptr<GameState> game, filed.After(filed.PliesToPosition()));
  const std::optional<Outcome> recorded = RecordedOutcome(filed, *game);
  analyst.Forget();
  Effort effort(analyst, request, kPosingNodes);
  ASSIGN_OR_RETURN(const Findings findings,
                   FindOutcome(effort, filed.variant->info(), *game, recorded));
  const bool is_believed = recorded.has_value() && findings.bounds.allows(*recorded);
  const Outcome outcome = is_believed ? *recorded : findings.likely;
  const std::string event = review::KnownTag(filed, "Event");
  Puzzle puzzle{.variant = filed.variant,
                .aim = is_believed || findings.bounds.outcome() ? AimOf(outcome) : Aim::kBest,
                .title = event.empty() ? absl::StrCat("Problem ", filed.record.number) : event};

  if (outcome == Outcome::kLoss && puzzle.aim == Aim::kWin) {
    // Among more sides, one's loss is no other's win.
    if (game->SidesIn() > 2) puzzle.aim = Aim::kBest;
    const PlayerSet losers = game->TeamOf(game->ToMove());
    for (Effort defence(analyst, request, kPosingNodes);
         puzzle.aim == Aim::kWin && !game->Result() && losers.contains(game->ToMove());) {
      ASSIGN_OR_RETURN(const Analysis analysis, defence.Search(*game, kDefendingPart));
      game->Make(analysis.lines[0].moves[0]);
      absl::StrAppend(&puzzle.title, ", after ", game->played().back().text);
    }
  }
  if (game->Result().has_value()) return std::nullopt;
  puzzle.position = game->PositionText();
  return puzzle;
}

PlayerSet SeatsOf(const FiledGame& filed, std::string_view player) {
  const std::string sought = absl::AsciiStrToLower(player);
  PlayerSet by_colour;
  PlayerSet by_name;
  for (Player seat = 0; const PlayerView& view : filed.replayed.new_game->players()) {
    const std::string name = review::PlayerName(filed, seat);
    if (sought == view.name || HasWord(view.aliases, sought)) by_colour = by_colour.With(seat);
    if (sought.empty() ? name != "Crownhead" : review::NameFits(name, player))
      by_name = by_name.With(seat);
    ++seat;
  }
  return sought.empty() || by_colour.empty() ? by_name : by_colour;
}

std::vector<Puzzle> MistakesOf(const FiledGame& filed, const review::GameReview& review,
                               PlayerSet seats) {
  std::vector<Puzzle> puzzles;
  for (const review::ReviewedMove& move : review.moves) {
    if (!seats.contains(move.move.player) || move.grade < review::Grade::kMistake) continue;
    puzzles.push_back({.variant = filed.variant,
                       .position = move.position,
                       .aim = Aim::kBest,
                       .title = TitleOfMove(filed, move),
                       .played = move.move.text});
  }
  return puzzles;
}

std::string TaskText(const Puzzle& puzzle, const GameState& start) {
  const std::string_view mover = start.players()[start.ToMove()].title;
  if (puzzle.aim != Aim::kBest)
    return absl::StrCat(mover, " to move and ", kAimNames[static_cast<size_t>(puzzle.aim)], ".");
  return puzzle.played.empty()
             ? absl::StrCat(mover, " to move. Find the best move.")
             : absl::StrCat(mover, " played ", puzzle.played, " here. Find a better move.");
}

Json PuzzleJson(const Puzzle& puzzle) {
  Json json = {{"id", puzzle.Id()}};
  json.update(VariantJson(puzzle.variant->info()));
  json["position"] = puzzle.position;
  json["aim"] = kAimNames[static_cast<size_t>(puzzle.aim)];
  json["title"] = puzzle.title;
  json["grade"] = puzzle.grade > 0 ? Json(puzzle.grade) : Json();
  json["played"] = puzzle.played.empty() ? Json() : Json(puzzle.played);
  if (const auto start = puzzle.Start(); start.ok()) {
    json["to_move"] = (*start)->players()[(*start)->ToMove()].name;
    json["task"] = TaskText(puzzle, **start);
  }
  return json;
}

absl::StatusOr<Puzzle> ParsePuzzle(const Json& json, const std::vector<Puzzle>& shipped) {
  if (!json.is_object()) return BadInput("a puzzle must be a JSON object");
  Puzzle puzzle;
  ASSIGN_OR_RETURN(puzzle.variant, VariantAt(json));
  ASSIGN_OR_RETURN(puzzle.position, TextAt(json, "position"));
  ASSIGN_OR_RETURN(const std::unique_ptr<GameState> start, puzzle.Start());
  if (start->Result().has_value()) return BadInput("a puzzle's game must not be over");
  puzzle.position = start->PositionText();
  ASSIGN_OR_RETURN(const std::string aim, TextAt(json, "aim"));
  const auto named = static_cast<size_t>(std::ranges::find(kAimNames, aim) - kAimNames.begin());
  if (named == kAimNames.size())
    return BadInput("a puzzle's aim is win, draw or best, not ", Quote(aim));
  puzzle.aim = static_cast<Aim>(named);
  ASSIGN_OR_RETURN(puzzle.title, TextAt(json, "title"));
  ASSIGN_OR_RETURN(puzzle.played, TextAt(json, "played"));
  if (!puzzle.played.empty()) {
    RETURN_IF_ERROR(start->Play(puzzle.played));
    puzzle.played = start->played().back().text;
  }
  if (const auto grade = json.find("grade"); grade != json.end() && !grade->is_null()) {
    if (!grade->is_number_integer() || *grade < 1 || *grade > kHardestGrade)
      return BadInput("a puzzle's grade is from 1 to ", kHardestGrade);
    puzzle.grade = grade->get<int>();
  }
  for (const Puzzle& own : shipped) {
    if (own.variant == puzzle.variant && own.position == puzzle.position && own.aim == puzzle.aim)
      puzzle.solution = own.solution;
  }
  return puzzle;
}

}  // namespace crownhead::study
