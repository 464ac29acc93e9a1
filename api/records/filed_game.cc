#include "api/records/filed_game.h"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <span>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "api/records/dialects.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/record/pdn_writer.h"

namespace crownhead {
namespace {

using record::Element;
using record::GameRecord;

// The standard's numbers, to name a game that has no declaration.
constexpr std::pair<std::string_view, std::string_view> kOtherTypes[] = {
    {"20", "international draughts (10x10)"},
    {"22", "Italian draughts"},
    {"24", "Spanish draughts"},
    {"27", "Canadian draughts (12x12)"},
    {"28", "Portuguese draughts"},
    {"29", "Czech draughts"},
    {"30", "Turkish draughts"},
    {"31", "Thai draughts"},
    {"40", "Frisian draughts (10x10)"}};

absl::Status NotPlayed(std::string_view game) {
  return BadInput("this is ", game, ", which Crownhead does not play");
}

std::string TagText(const GameRecord& game, std::string_view name) {
  return NormalizeTyped(game.Find(name).value_or(""));
}

// By the standard's number, or by a name such as "American Checkers".
const Variant* DeclaredAs(std::string_view type_or_name) {
  const std::string text = absl::AsciiStrToLower(type_or_name);
  const std::string_view first_word = std::string_view(text).substr(0, text.find_first_of(" /"));
  const Variant* named = nullptr;
  for (const Variant* variant : AllVariants()) {
    const VariantInfo& info = variant->info();
    if (text == info.pdn.game_type) return variant;
    if (!info.pdn.is_draughts) continue;
    // A second word can make it a later game, as in "American Pool".
    if (HasWord(info.aliases, first_word) || (info.name == first_word && text != first_word) ||
        (named != nullptr && HasWord(text, info.name)))
      named = variant;
  }
  return named;
}

// Sites use the Variant tag for their own ends, too.
bool NamesVariant(const GameRecord& game) {
  const std::string name =
      absl::StrReplaceAll(absl::AsciiStrToLower(TagText(game, "Variant")), {{" ", ""}});
  return !name.empty() && !HasWord("standard normal fromposition ? -", name);
}

absl::StatusOr<const Variant*> VariantOf(GameRecord& game, const Variant& usual) {
  const std::string types = TagText(game, "GameType");
  const std::string_view type =
      absl::StripAsciiWhitespace(std::string_view(types).substr(0, types.find(',')));
  const Variant* const typed = type.empty() ? &usual : DeclaredAs(type);
  if (typed == nullptr) {
    const auto* other =
        std::ranges::find(kOtherTypes, type, &std::pair<std::string_view, std::string_view>::first);
    return NotPlayed(other != std::end(kOtherTypes) ? other->second
                                                    : absl::StrCat("GameType ", Quote(type)));
  }
  const std::string name = TagText(game, "Variant");
  if (!NamesVariant(game)) return typed;
  if (const Variant* const named = DeclaredAs(name)) return named;
  if (!FindVariant(name).ok()) {
    if (type.empty()) return NotPlayed(absl::StrCat("the variant ", Quote(name)));
    game.Warn(game.line,
              absl::StrCat("the GameType tag is followed, and not the variant ", Quote(name)));
    return typed;
  }
  return ChooseVariant(name, [&](const HouseRule& rule) {
    const std::string choice = TagText(game, rule.tag);
    return choice.empty() ? std::nullopt : std::optional(choice);
  });
}

bool NamesGame(const GameRecord& game) {
  return NamesVariant(game) || !TagText(game, "GameType").empty();
}

// Most files do not say what they are, so a game on another board is known by its squares.
absl::Status CheckBoard(const GameRecord& game, const VariantInfo& info) {
  const auto move = std::ranges::find(game.body, Element::Kind::kMove, &Element::kind);
  const std::string fen = TagText(game, "FEN");
  const std::string_view first = move != game.body.end() ? move->text : std::string_view();
  if (!first.empty() && absl::ascii_isalpha(first[0]) && !NamesGame(game) &&
      !info.pdn.is_lettered) {
    return BadInput(
        "this is an 8x8 game with lettered squares, such as Russian or Czech draughts, and no "
        "GameType tag says which; if it is russian or brazilian, choose that game");
  }
  int highest = 0;
  for (const std::string_view word :
       absl::StrSplit(fen.empty() ? first : fen, absl::ByAnyChar("WBK:,-x. "))) {
    if (int square = 0; absl::SimpleAtoi(word, &square)) highest = std::max(highest, square);
  }
  // There, White starts from squares 31 to 35.
  if (highest >= (fen.empty() ? 31 : 33) && highest <= 50)
    return NotPlayed("international draughts (10x10), it seems");
  if (int from = 0; fen.empty() && !info.pdn.is_lettered &&
                    absl::SimpleAtoi(first.substr(0, 2), &from) && from >= 21 && from <= 24)
    return NotPlayed("a game that White begins, such as Italian draughts");
  return absl::OkStatus();
}

std::string TaggedScore(const GameRecord& game) {
  return absl::StrReplaceAll(absl::AsciiStrToLower(TagText(game, "Result")),
                             {{" ", ""}, {":", "-"}});
}

// Where only the first side and the second can win.
std::optional<PlayerSet> WinnersByScore(std::string_view score, const VariantInfo& info) {
  if (HasWord("1/2-1/2 1/2 \u00bd-\u00bd \u00bd 0.5-0.5 1-1 0-0 = draw drawn", score))
    return PlayerSet();
  if (info.pdn.is_draughts && HasWord("blackwins redwins whitewins", score))
    return PlayerSet::Only((score[0] == 'w') == info.pdn.is_lettered ? 0 : 1);
  if (info.sides > 2 || !HasWord("1-0 2-0 0-1 0-2", score)) return std::nullopt;
  return SideMembers(score[0] == '0' ? 1 : 0, info.players, info.sides);
}

absl::StatusOr<std::optional<PlayerSet>> NamedWinners(const GameRecord& game,
                                                      const Variant& variant) {
  const std::string names = absl::AsciiStrToLower(TagText(game, "Winners"));
  if (names.empty()) return std::nullopt;
  const std::span<const PlayerView> players = variant.NewGame()->players();
  PlayerSet winners;
  for (const std::string_view name :
       absl::StrSplit(names == "none" ? "" : names, absl::ByAnyChar(", "), absl::SkipEmpty())) {
    const auto winner = std::ranges::find(players, name, &PlayerView::name);
    if (winner == players.end()) return BadInput("Winners: there is no player ", Quote(name));
    winners = winners.With(static_cast<Player>(winner - players.begin()));
  }
  return winners;
}

// Leaves the result in its tag, which is all that PDN 3.0 writes.
std::optional<GameResult> ReadResult(GameRecord& game, const Variant& variant) {
  const std::string score = TaggedScore(game);
  const std::optional<PlayerSet> tagged = WinnersByScore(score, variant.info());
  const std::optional<PlayerSet> written = WinnersByScore(game.ending, variant.info());
  if (!game.ending.empty() && (score.empty() || score == "*" || score == "?")) {
    game.Set("Result", game.ending);
  } else if (!game.ending.empty() && tagged != written) {
    game.Warn(game.line, absl::StrCat("the Result tag says ", Quote(score),
                                      ", but the moves end in ", Quote(game.ending)));
    game.body.push_back({.kind = Element::Kind::kComment, .text = game.ending});
  }
  const absl::StatusOr<std::optional<PlayerSet>> named = NamedWinners(game, variant);
  if (!named.ok()) {
    game.problems.push_back({game.line, std::string(named.status().message())});
    return std::nullopt;
  }
  const std::optional<PlayerSet> winners = named->has_value()   ? *named
                                           : tagged.has_value() ? tagged
                                                                : written;
  if (!winners.has_value()) return std::nullopt;
  return GameResult{*winners, std::string(game.Find("Termination").value_or("as recorded"))};
}

std::string_view ScoreOf(std::optional<PlayerSet> winners, const VariantInfo& info) {
  if (winners.has_value() && winners->empty()) return "1/2-1/2";
  if (!winners.has_value() || info.sides > 2) return "*";
  return winners->contains(0) ? "1-0" : "0-1";
}

void NameVariant(const VariantInfo& info, GameRecord& game) {
  if (info.pdn.game_type.empty()) {
    game.Set("Variant", info.name);
  } else if (TagText(game, "GameType").empty()) {
    game.Set("GameType", info.pdn.game_type);
  }
  if (info.house_rule != nullptr) game.Set(info.house_rule->tag, info.house_choice);
}

// Only where players go out one by one is it a move.
void DemoteResignations(std::vector<Element>& line) {
  for (Element& element : line) {
    if (element.kind == Element::Kind::kMove && element.text == kResign)
      element.kind = Element::Kind::kComment;
    DemoteResignations(element.variation);
  }
}

}  // namespace

absl::StatusOr<std::unique_ptr<GameState>> FiledGame::After(size_t plies) const {
  assert(!record.failed());
  if (plies > replayed.moves.size())
    return BadInput("the game has only ", replayed.moves.size(), " plies");
  std::unique_ptr<GameState> game = replayed.new_game->Clone();
  for (const Element& element : record.body) {
    if (element.kind == Element::Kind::kMove && plies-- == 0) break;
    Advance(element, game);
  }
  return game;
}

FiledGame Examine(GameRecord record, const Variant& usual) {
  FiledGame filed{std::move(record)};
  GameRecord& game = filed.record;
  const absl::StatusOr<const Variant*> variant = VariantOf(game, usual);
  if (!variant.ok()) game.problems = {{game.line, std::string(variant.status().message())}};
  if (game.failed()) return filed;

  const VariantInfo& info = (*variant)->info();
  if (info.players == 2) DemoteResignations(game.body);
  if (info.pdn.is_draughts) Standardize(game, **variant, NamesGame(game));
  filed.replayed = (*variant)->Replay(game);
  if (game.failed() && filed.replayed.moves.empty() && info.pdn.is_draughts) {
    if (const absl::Status board = CheckBoard(game, info); !board.ok()) {
      game.problems = {{game.line, std::string(board.message())}};
      return {std::move(game)};
    }
  }
  filed.variant = *variant;
  filed.result = ReadResult(game, **variant);
  return filed;
}

std::vector<record::Tag> TagsOf(const Variant& variant, const GameState& game,
                                const std::optional<GameResult>& result,
                                std::vector<record::Tag> tags) {
  GameRecord record{std::move(tags)};
  for (const std::string_view stale : {"Result", "Winners", "Termination", "FEN"})
    record.Erase(stale);
  record.Set("Result",
             ScoreOf(result ? std::optional(result->winners) : std::nullopt, variant.info()));
  if (result.has_value()) {
    std::vector<std::string_view> winners;
    for (Player player = 0; const PlayerView& view : game.players()) {
      if (result->winners.contains(player++)) winners.push_back(view.name);
    }
    if (!variant.info().pdn.is_draughts)
      record.Set("Winners", winners.empty() ? "none" : absl::StrJoin(winners, ","));
    record.Set("Termination", result->reason);
  }
  NameVariant(variant.info(), record);
  if (!HasUsualStart(variant, game)) record.Set("FEN", game.UpTo(0)->PositionText());
  return std::move(record.tags);
}

GameRecord RecordOf(const Variant& variant, const GameState& game,
                    const std::optional<GameResult>& result, std::vector<record::Tag> tags) {
  GameRecord record{TagsOf(variant, game, result, std::move(tags))};
  for (const MoveView& move : game.played()) record.body.push_back({.text = move.text});
  variant.Replay(record);
  return record;
}

std::string FormatPdn(FiledGame game) {
  assert(!game.record.failed());
  const VariantInfo& info = game.variant->info();
  GameRecord& record = game.record;
  NameVariant(info, record);
  // CheckerBoard takes any result that it does not know for a draw.
  if (const std::string given = TagText(record, "Result");
      given != "0-0" && info.pdn.is_draughts && record.Find("Result")) {
    const std::optional<PlayerSet> winners = WinnersByScore(TaggedScore(record), info);
    if (!winners.has_value() && given.find_first_not_of("*?- ") != std::string::npos)
      record.body.push_back({.kind = Element::Kind::kComment, .text = "Result: " + given});
    record.Set("Result", ScoreOf(winners, info));
  }
  // pydraughts repeats the first move after any FEN that has Black to move.
  if (info.pdn.is_draughts && game.replayed.start == game.variant->NewGame()->PositionText())
    record.Erase("FEN");
  return FormatPdn(game.record);
}

}  // namespace crownhead
