#include "engine/record/pdn_reader.h"

#include <iterator>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"

namespace crownhead::record {
namespace {

using Kind = Token::Kind;

// Those of the PDN standard, and this program's own.
constexpr std::string_view kKnownTags[] = {
    "Adjacent",    "Annotator", "Black",       "BlackElo", "Blue",  "Date",     "Event",  "FEN",
    "GameType",    "Level",     "Opening",     "PlyCount", "Red",   "Result",   "Round",  "Site",
    "Termination", "Time",      "TimeControl", "Variant",  "White", "WhiteElo", "Winners"};

std::string ProperName(std::string name) {
  for (const std::string_view known : kKnownTags) {
    if (absl::EqualsIgnoreCase(name, known)) return std::string(known);
  }
  name[0] = absl::ascii_toupper(name[0]);
  return name;
}

bool IsComment(const Token& token) {
  return token.kind == Kind::kComment || token.kind == Kind::kLineComment ||
         token.kind == Kind::kProse;
}

}  // namespace

std::optional<GameRecord> PdnReader::Next() {
  game_ = {.body = std::exchange(foreword_, {}), .number = ++games_};
  moves_ = elements_ = prose_line_ = 0;
  is_past_move_one_ = is_after_set_up_ = false;

  while (Peek().kind != Kind::kEnd && !BeginsAnotherGame(Peek())) {
    Token token = Take();
    if (!HasBegun()) game_.line = token.line;
    if (token.kind != Kind::kResult) {
      Accept(std::move(token));
    } else if (const Kind next = PeekAfterResult(); token.text == "*" && !token.follows_space &&
                                                    !Line().empty() &&
                                                    Line().back().kind == Element::Kind::kMove &&
                                                    next != Kind::kEnd && next != Kind::kTag) {
      // Books mark an only move with a star.
      Add(Element::Kind::kGlyph, {.text = "$7", .line = token.line});
    } else if (!open_.empty() && next == Kind::kClose) {
      Add(Element::Kind::kComment, std::move(token));
    } else if (HasBegun() || game_.failed()) {
      while (!open_.empty()) CloseUnfinishedVariation();
      if (token.text != "*") game_.ending = token.text;
      TakeAfterword(token.line);
      break;
    }
  }
  while (!open_.empty()) CloseUnfinishedVariation();
  if (!HasBegun() && !game_.failed()) return std::nullopt;
  return std::move(game_);
}

const Token& PdnReader::Peek() {
  if (!ahead_.has_value()) ahead_ = lexer_.Next(/*expects_game=*/!HasBegun());
  return *ahead_;
}

Token::Kind PdnReader::PeekAfterResult() {
  if (!ahead_.has_value()) ahead_ = lexer_.Next(/*expects_game=*/open_.empty());
  return ahead_->kind;
}

Token PdnReader::Take() {
  Peek();
  return *std::exchange(ahead_, std::nullopt);
}

// Many files leave out the result that should end a game.
bool PdnReader::BeginsAnotherGame(const Token& token) const {
  if (token.kind == Kind::kTag) return moves_ > 0 || game_.Find(token.text).has_value();
  return token.kind == Kind::kMoveNumber && token.text == "1" && is_past_move_one_ &&
         open_.empty() && !is_after_set_up_;
}

void PdnReader::Accept(Token token) {
  const bool continues_prose = std::exchange(prose_line_, 0) == token.line;
  if (++elements_ > kMostElements) {
    return Fail(token.line,
                absl::StrCat("a game has more than ", kMostElements, " moves and comments"));
  }
  switch (token.kind) {
    case Kind::kTag:
      if (game_.tags.size() == kMostTags)
        return Fail(token.line, absl::StrCat("a game has more than ", kMostTags, " tags"));
      game_.tags.push_back({ProperName(std::move(token.text)), std::move(token.value)});
      return;
    case Kind::kMove:
      // "resign" is a move only where it stands alone.
      if (continues_prose && absl::ascii_isalpha(token.text[0]))
        return AcceptProse(std::move(token), true);
      ++moves_;
      is_after_set_up_ = false;
      return Add(Element::Kind::kMove, std::move(token));
    case Kind::kBareNumber:
      if (Peek().kind == Kind::kMove) return;
      if (continues_prose || Peek().kind == Kind::kProse)
        return AcceptProse(std::move(token), continues_prose);
      ++moves_;
      return Add(Element::Kind::kMove, std::move(token));
    case Kind::kMoveNumber:
      is_past_move_one_ |= open_.empty() && !token.text.empty() && token.text != "1";
      return;
    case Kind::kStrength:
      if (Line().empty() || Line().back().kind != Element::Kind::kMove ||
          !Line().back().strength.empty()) {
        return AcceptProse(std::move(token), continues_prose);
      }
      Line().back().strength = std::move(token.text);
      return;
    case Kind::kProse:
      return AcceptProse(std::move(token), continues_prose);
    case Kind::kGlyph:
      return Add(Element::Kind::kGlyph, std::move(token));
    case Kind::kSetUp:
      is_after_set_up_ = true;
      return Add(Element::Kind::kSetUp, std::move(token));
    case Kind::kComment:
      return Add(Element::Kind::kComment, std::move(token));
    case Kind::kLineComment:
      return Add(Element::Kind::kLineComment, std::move(token));
    case Kind::kOpen:
      if (open_.size() == kDeepestVariation)
        return Fail(token.line,
                    absl::StrCat("variations nest more than ", kDeepestVariation, " deep"));
      open_.push_back({.kind = Element::Kind::kVariation, .line = token.line});
      return;
    case Kind::kClose:
      return open_.empty() ? Fail(token.line, "a ')' closes no variation") : CloseVariation();
    default:
      return Fail(token.line, std::move(token.text));
  }
}

void PdnReader::AcceptProse(Token token, bool continues) {
  prose_line_ = token.line;
  if (continues && !Line().empty())
    return absl::StrAppend(&Line().back().text, token.follows_space ? " " : "", token.text);
  if (moves_ > 0) {
    game_.problems.push_back(
        {token.line, absl::StrCat("the words from ", Quote(token.text), " are read as a comment"),
         /*is_error=*/false});
  }
  Add(Element::Kind::kComment, std::move(token));
}

void PdnReader::Add(Element::Kind kind, Token token) {
  Line().push_back({.kind = kind, .text = std::move(token.text), .line = token.line});
}

// One fault breeds others, so only the first is kept.
void PdnReader::Fail(int line, std::string message) {
  if (!game_.failed()) game_.problems.push_back({line, std::move(message)});
}

void PdnReader::CloseVariation() {
  Element variation = std::move(open_.back());
  open_.pop_back();
  if (!variation.variation.empty()) Line().push_back(std::move(variation));
}

void PdnReader::CloseUnfinishedVariation() {
  Fail(open_.front().line, "a variation is never closed");
  CloseVariation();
}

// What follows a result is that game's if it is on the same line, or if no game comes after it.
void PdnReader::TakeAfterword(int line) {
  size_t own_elements = game_.body.size();
  for (PeekAfterResult(); IsComment(*ahead_) && elements_ < kMostElements; PeekAfterResult()) {
    const bool is_same_line = ahead_->line == line;
    Accept(Take());
    if (is_same_line) own_elements = game_.body.size();
  }
  if (ahead_->kind == Kind::kEnd) return;
  const auto next_games = game_.body.begin() + static_cast<ptrdiff_t>(own_elements);
  foreword_.assign(std::make_move_iterator(next_games), std::make_move_iterator(game_.body.end()));
  game_.body.erase(next_games, game_.body.end());
}

}  // namespace crownhead::record
