#include "api/records/dialects.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/text.h"

namespace crownhead {
namespace {

using record::Element;
using record::GameRecord;

constexpr int kSquares = 32;

// A way to read a record. A board is turned if the first player starts on 21 to 32, or on rank 8.
struct Reading {
  bool turns_moves = false;
  bool turns_positions = false;
  bool swaps_colours = false;
};

// Takes a square off the front of `text`, and returns its number. Letters start from rank 1.
std::optional<int> ConsumeSquare(std::string_view& text, bool is_lettered) {
  if (!is_lettered) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    int square = 0;
    if (!absl::SimpleAtoi(digits, &square)) return std::nullopt;
    text.remove_prefix(digits.size());
    return square;
  }
  if (text.size() < 2 || (text.size() > 2 && absl::ascii_isdigit(text[2]))) return std::nullopt;
  const int file = absl::ascii_tolower(text[0]) - 'a';
  const int rank = text[1] - '1';
  if (file < 0 || file > 7 || rank < 0 || rank > 7 || (file + rank) % 2 != 0) return std::nullopt;
  text.remove_prefix(2);
  return 4 * rank + 4 - file / 2;
}

// In a position, a "b" that follows a colon is Black.
bool HasLetteredSquares(std::string_view fen) {
  for (size_t i = 1; i + 1 < fen.size(); ++i) {
    if (fen[i - 1] != ':' && fen[i] >= 'a' && fen[i] <= 'h' && absl::ascii_isdigit(fen[i + 1]))
      return true;
  }
  return false;
}

std::string Renumbered(std::string_view text, bool is_turned, bool is_position) {
  const bool is_lettered =
      is_position ? HasLetteredSquares(text) : !text.empty() && absl::ascii_isalpha(text[0]);
  const auto turned = [is_turned](int square) {
    return is_turned && square >= 1 && square <= kSquares ? kSquares + 1 - square : square;
  };
  std::string numbered;
  for (const std::string_view whole = text; !text.empty();) {
    const std::optional<int> square = is_position && absl::ascii_isupper(text[0])
                                          ? std::nullopt
                                          : ConsumeSquare(text, is_lettered);
    if (!square.has_value()) {
      // What is no dark square is left for the error to quote.
      if (!is_position && absl::ascii_isdigit(text[0])) return std::string(whole);
      numbered += text[0];
      text.remove_prefix(1);
      continue;
    }
    if (!numbered.empty() && absl::ascii_isdigit(numbered.back())) numbered += '-';
    // A range must still run upward.
    if (is_position && is_turned && absl::ConsumePrefix(&text, "-"))
      absl::StrAppend(&numbered, turned(ConsumeSquare(text, is_lettered).value_or(0)), "-");
    absl::StrAppend(&numbered, turned(*square));
  }
  return numbered;
}

std::string PositionRead(std::string_view fen, Reading reading) {
  const std::string text = Renumbered(fen, reading.turns_positions, /*is_position=*/true);
  return reading.swaps_colours
             ? absl::StrReplaceAll(text, {{"W", "B"}, {"B", "W"}, {"w", "B"}, {"b", "W"}})
             : text;
}

void Translate(std::vector<Element>& line, Reading reading) {
  for (Element& element : line) {
    if (element.kind == Element::Kind::kMove)
      element.text = Renumbered(element.text, reading.turns_moves, /*is_position=*/false);
    if (element.kind == Element::Kind::kSetUp) element.text = PositionRead(element.text, reading);
    Translate(element.variation, reading);
  }
}

// The first square of a move, if it jumps: by its sign, or by going further than a step.
std::string_view StartOfJump(std::string_view move) {
  const std::string_view whole = move;
  const bool is_lettered = !move.empty() && absl::ascii_isalpha(move[0]);
  const std::optional<int> from = ConsumeSquare(move, is_lettered);
  const std::string_view start = whole.substr(0, whole.size() - move.size());
  if (is_lettered) return move.find_first_of("x:") == 0 ? start : "";
  move.remove_prefix(move.empty() ? 0 : 1);
  const std::optional<int> to = ConsumeSquare(move, false);
  return from && to && std::abs(*from - *to) > 5 ? start : "";
}

// Nobody else can move from where a jump has just ended, so such a jump is its next hop.
void JoinHops(std::vector<Element>& line) {
  Element* jump = nullptr;
  for (Element& element : line) {
    JoinHops(element.variation);
    if (element.kind == Element::Kind::kSetUp) jump = nullptr;
    if (element.kind != Element::Kind::kMove) continue;
    const std::string_view start = StartOfJump(element.text);
    std::string_view end = jump != nullptr ? jump->text : std::string_view();
    end.remove_prefix(end.find_last_of("-x:") + 1);
    if (!start.empty() && end == start) {
      jump->text += element.text.substr(start.size());
      if (jump->strength.empty()) jump->strength = element.strength;
      element.kind = Element::Kind::kVariation;
    } else {
      jump = !start.empty() ? &element : nullptr;
    }
  }
  std::erase_if(line, [](const Element& element) {
    return element.kind == Element::Kind::kVariation && element.variation.empty();
  });
}

// Of the tags that are about a player, such as WhiteElo.
void Rename(GameRecord& game, std::string_view to_black, std::string_view to_white) {
  for (record::Tag& tag : game.tags) {
    for (const auto& [from, to] : {std::pair(to_black, "Black"), std::pair(to_white, "White")}) {
      if (!tag.name.starts_with(from) || absl::ascii_islower(tag.name[from.size()])) continue;
      tag.name.replace(0, from.size(), to);
      break;
    }
  }
}

GameRecord Translated(GameRecord game, Reading reading) {
  if (const auto fen = game.Find("FEN")) game.Set("FEN", PositionRead(*fen, reading));
  Translate(game.body, reading);
  JoinHops(game.body);
  if (reading.swaps_colours) Rename(game, "White", "Black");
  return game;
}

// The likeliest first. None, if the record is as this program would write it.
std::vector<Reading> ReadingsOf(const GameRecord& game) {
  // As in "21,W,8,8,A0,0": the first player's colour, the board, and where its numbering starts.
  std::vector<std::string> type =
      absl::StrSplit(absl::AsciiStrToUpper(game.Find("GameType").value_or("")),
                     absl::ByAnyChar(", "), absl::SkipEmpty());
  type.resize(6);
  const auto move = std::ranges::find(game.body, Element::Kind::kMove, &Element::kind);
  const bool has_lettered_moves = move != game.body.end() && absl::ascii_isalpha(move->text[0]);
  const bool has_lettered_start = HasLetteredSquares(game.Find("FEN").value_or(""));
  const bool is_turned = type[4] == "N2" || type[4] == "A3";
  if (!has_lettered_moves && !has_lettered_start && !is_turned && type[1] != "W") return {};

  std::vector<Reading> readings;
  for (const bool turns : {is_turned, !is_turned}) {
    for (const bool swaps : {has_lettered_start, !has_lettered_start}) {
      if (!type[1].empty() && swaps != (type[1] == "W")) continue;
      // Beside lettered moves, a position may be numbered from White's far side, as is usual.
      if (has_lettered_moves && !has_lettered_start) readings.push_back({turns, swaps, swaps});
      readings.push_back({turns, turns, swaps});
    }
  }
  return readings;
}

}  // namespace

void Standardize(GameRecord& game, const Variant& variant, bool names_game) {
  if (variant.info().pdn.is_lettered) {
    JoinHops(game.body);
    if (!game.Find("Black") && !game.Find("White")) Rename(game, "P2", "P1");
    return;
  }
  // Red always moves first, so it is Black's other name, and beside it Black is White's.
  if (game.Find("Red") && !(game.Find("Black") && game.Find("White"))) Rename(game, "Red", "Black");

  std::optional<std::pair<size_t, Reading>> best;
  for (const Reading reading : names_game ? ReadingsOf(game) : std::vector<Reading>()) {
    GameRecord trial = Translated(game, reading);
    const size_t plies = variant.Replay(trial).moves.size() + (trial.failed() ? 0 : 1);
    if (!best.has_value() || plies > best->first) best = {plies, reading};
  }
  if (best.has_value()) {
    game = Translated(std::move(game), best->second);
    if (const auto type = game.Find("GameType"))
      game.Set("GameType", std::string(type->substr(0, type->find(','))));
  } else {
    JoinHops(game.body);
  }
  if (!game.Find("Black") && !game.Find("White")) Rename(game, "P1", "P2");
}

}  // namespace crownhead
