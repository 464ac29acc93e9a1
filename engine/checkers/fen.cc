#include "engine/checkers/fen.h"

#include <algorithm>
#include <array>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/errors.h"
#include "engine/base/route_text.h"
#include "engine/base/text.h"
#include "engine/checkers/board.h"

namespace crownhead::checkers {
namespace {

struct Army {
  Bitboard pieces = 0;
  Bitboard kings = 0;
};

// lidraughts counts the plies since a capture, and the moves, as in ":H0:F1".
bool IsCounter(std::string_view field) {
  field = absl::StripAsciiWhitespace(field);
  return field.size() > 1 && field.find_first_of("HFhf") == 0 &&
         field.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

void SkipSpaces(std::string_view& text) { text = absl::StripLeadingAsciiWhitespace(text); }

// Takes a colour, as a letter or a word, off the front of `text`, and returns its capital letter.
std::optional<char> ConsumeColour(std::string_view& text) {
  for (const std::string_view word : {"Black", "White", "Red", "B", "W", "R"}) {
    if (absl::StartsWithIgnoreCase(text, word)) {
      text.remove_prefix(word.size());
      return word[0];
    }
  }
  return std::nullopt;
}

// Takes `5` or `5-8` off the front of `text`.
absl::StatusOr<Bitboard> ConsumeRange(std::string_view& text, Style style) {
  const bool is_number = !text.empty() && absl::ascii_isdigit(text[0]);
  ASSIGN_OR_RETURN(const int first, ConsumeSquare(text, style));
  if (!is_number || !absl::StartsWith(absl::StripLeadingAsciiWhitespace(text), "-"))
    return SquareBit(first);
  text.remove_prefix(text.find('-') + 1);
  SkipSpaces(text);
  ASSIGN_OR_RETURN(const int last, ConsumeSquare(text, style));
  const int from = style.InDiagram(first);
  const int to = style.InDiagram(last);
  if (to < from) return BadInput("the range ", from, "-", to, " runs backward");
  return SquareRange(std::min(first, last), std::max(first, last));
}

absl::Status UsedTwice(Bitboard squares, Style style) {
  return BadInput("square ", style.Name(LowestSquare(squares)), " is used twice");
}

absl::StatusOr<Army> ParseArmy(std::string_view text, Style style) {
  Army army;
  while (!(text = Trimmed(text, ", \t\r\n")).empty()) {
    const bool kings = absl::ConsumePrefix(&text, "K") || absl::ConsumePrefix(&text, "k");
    SkipSpaces(text);
    ASSIGN_OR_RETURN(const Bitboard squares, ConsumeRange(text, style));
    if ((squares & army.pieces) != 0) return UsedTwice(squares & army.pieces, style);
    // "5K 6" could be meant as a king on 5 or on 6.
    if (absl::StartsWithIgnoreCase(text, "K")) {
      return BadInput("K goes before a king's square, as in K", style.Name(LowestSquare(squares)));
    }
    army.pieces |= squares;
    if (kings) army.kings |= squares;
  }
  return army;
}

void CrownFarRow(Player side, Army& army, Style style, std::vector<std::string>& warnings) {
  Bitboard uncrowned = army.pieces & ~army.kings & kCrowningRows[side];
  army.kings |= uncrowned;
  for (; uncrowned != 0; uncrowned &= uncrowned - 1) {
    warnings.push_back(absl::StrCat(style.players()[side].title, "'s man on ",
                                    style.Name(LowestSquare(uncrowned)),
                                    " is on the far row, so it is read as a king"));
  }
}

absl::StatusOr<Position> Assemble(Player to_move, std::array<Army, 2> armies, Style style,
                                  std::vector<std::string>& warnings) {
  auto& [black, white] = armies;
  if ((black.pieces & white.pieces) != 0) return UsedTwice(black.pieces & white.pieces, style);
  if ((black.pieces | white.pieces) == 0) return BadInput("there are no pieces on the board");
  for (const Player side : {kBlack, kWhite}) {
    if (Count(armies[side].pieces) > kMaxPieces) {
      return BadInput(style.players()[side].title, " has ", Count(armies[side].pieces),
                      " pieces, but a side has at most ", kMaxPieces);
    }
  }
  for (const Player side : {kBlack, kWhite}) CrownFarRow(side, armies[side], style, warnings);
  return Position(to_move, black.pieces, white.pieces, black.kings | white.kings);
}

}  // namespace

absl::StatusOr<Position> ParseFen(std::string_view text, std::vector<std::string>& warnings,
                                  Style style) {
  const std::string_view example = style.is_lettered ? "a position looks like W:Wa1,c1,Ke5:Bb6,h8"
                                                     : "a position looks like B:W21,22,K30:B1,2,K9";
  const std::string plain = WithLatinLetters(NormalizeTyped(text));
  std::vector<std::string_view> fields = absl::StrSplit(Trimmed(Unwrapped(plain), ". "), ':');
  std::erase_if(fields, [](std::string_view field) { return Trimmed(field, " ").empty(); });
  while (fields.size() > 2 && IsCounter(fields.back())) fields.pop_back();
  const bool is_cut_off =
      plain.ends_with(',') || absl::StrContains(plain, '[') != absl::StrContains(plain, ']');
  if (fields.size() != 3 && (fields.size() != 2 || is_cut_off)) {
    return BadInput(Quote(text), " is not the side to move and two lists of pieces; ", example);
  }

  std::array<char, 3> colours{};
  for (size_t i = 0; i < fields.size(); ++i) {
    const std::string_view field = fields[i] = absl::StripAsciiWhitespace(fields[i]);
    const std::optional<char> colour = ConsumeColour(fields[i]);
    if (i == 0 && (!colour.has_value() || !fields[0].empty())) {
      return BadInput("the side to move is B or W, not ", Quote(field), "; ", example);
    }
    if (!colour.has_value()) {
      return BadInput("a list of pieces starts with B or W, unlike ", Quote(field), "; ", example);
    }
    colours[i] = *colour;
  }
  // A side with no pieces may be left out.
  if (fields.size() == 2) {
    fields.emplace_back();
    colours[2] = colours[1] == 'W' ? 'B' : 'W';
  }
  if (colours[1] == colours[2])
    return BadInput("both lists of pieces start with ", Quote({&colours[1], 1}));

  // Red always moves first, so Black does only when it is not playing Red.
  const bool has_white = colours[1] == 'W' || colours[2] == 'W';
  if (!has_white && colours[0] == 'W')
    return BadInput("White is to move, but the sides are Red and Black");
  if (style.is_lettered && std::ranges::count(colours, 'R') > 0)
    return BadInput("the sides are White and Black, not Red");
  const auto side_of = [has_white, white = style.white()](char colour) {
    return colour == 'R' || (colour == 'B' && has_white) ? Opponent(white) : white;
  };
  std::array<Army, 2> armies;
  for (const int i : {1, 2}) {
    ASSIGN_OR_RETURN(armies[side_of(colours[i])], ParseArmy(fields[i], style));
  }
  return Assemble(side_of(colours[0]), armies, style, warnings);
}

std::string FormatFen(const Position& position, Style style) {
  std::string text = position.ToMove() == style.white() ? "W" : "B";
  for (const Player side : {style.white(), Opponent(style.white())}) {
    text += side == style.white() ? ":W" : ":B";
    std::string_view comma;
    for (int index = 0; index < kSquares; ++index) {
      const Square square = style.SquareAt(index);
      if ((SquareBit(square) & position.pieces(side)) == 0) continue;
      const bool is_king = (SquareBit(square) & position.kings()) != 0;
      absl::StrAppend(&text, comma, is_king ? "K" : "", style.Name(square));
      comma = ",";
    }
  }
  return text;
}

}  // namespace crownhead::checkers
