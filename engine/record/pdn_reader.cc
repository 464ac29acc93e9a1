#include "engine/record/pdn_reader.h"

#include <algorithm>
#include <iterator>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "engine/record/pdn_writer.h"

namespace crownhead::record {
namespace {

using Kind = Token::Kind;

// Those of the PDN standard, and this program's own.
constexpr std::string_view kKnownTags[] = {
    "Adjacent",    "Annotator", "Black",       "BlackElo", "Blue",  "Date",     "Event",  "FEN",
    "GameType",    "Level",     "Opening",     "PlyCount", "Red",   "Result",   "Round",  "Site",
    "Termination", "Time",      "TimeControl", "Variant",  "White", "WhiteElo", "Winners"};

std::optional<std::string_view> KnownTag(std::string_view name) {
  for (const std::string_view known : kKnownTags) {
    if (absl::EqualsIgnoreCase(name, known)) return known;
  }
  return std::nullopt;
}

// "[see the diagram]" is a remark, and "[Site London]" a tag gone wrong.
bool IsRemark(const Token& token, bool is_among_moves) {
  const std::string_view text = token.written;
  if (!text.starts_with('[') || !text.ends_with(']') ||
      absl::StrContains(NormalizeTyped(text), '"'))
    return false;
  const std::optional<std::string_view> tag =
      KnownTag(text.substr(1, text.find_first_of(" :]") - 1));
  return !tag.has_value() || (is_among_moves ? tag != "Event" : !token.starts_line && tag != "FEN");
}

void MoveTail(std::vector<Element>& from, size_t first, std::vector<Element>& to) {
  const auto tail = from.begin() + static_cast<ptrdiff_t>(std::min(first, from.size()));
  to.insert(to.end(), std::make_move_iterator(tail), std::make_move_iterator(from.end()));
  from.erase(tail, from.end());
}

}  // namespace

std::optional<GameRecord> PdnReader::Next() {
  while (Peek().kind != Kind::kEnd) {
    if (!HasBegun()) game_.line = Peek().line;
    if (IsProse()) {
      AcceptProse(Take());
      continue;
    }
    SettleDoubt();
    if (BeginsAnotherGame()) return FinishUnendedGame();
    if (const int line = Peek().line; Peek().kind != Kind::kResult) {
      Accept(Take());
    } else if (AcceptResult(Take())) {
      return FinishGame(line);
    }
  }
  if (!HasBegun() && !game_.failed()) return std::nullopt;
  return FinishGame(std::nullopt);
}

const Token& PdnReader::Peek(size_t ahead) {
  while (ahead_.size() <= ahead)
    ahead_.push_back(
        lexer_.Next(/*expects_game=*/(is_after_result_ || !HasBegun()) && open_.empty()));
  return ahead_[ahead];
}

Token PdnReader::Take() {
  Peek();
  Token token = std::move(ahead_.front());
  ahead_.pop_front();
  return token;
}

bool PdnReader::IsNextNumber(size_t ahead) {
  return so_far_.number > 0 && Peek(ahead).number == so_far_.number + 1;
}

// Many files leave out the result that should end a game.
bool PdnReader::BeginsAnotherGame() {
  const Token& token = Peek();
  if (token.kind == Kind::kTag) {
    const bool is_repeated = game_.Find(token.text).has_value();
    if (so_far_.moves > 0) {
      return is_repeated || !HasWord("result termination", absl::AsciiStrToLower(token.text)) ||
             (token.follows_blank_line && Peek(1).kind != Kind::kEnd &&
              !Peek(1).follows_blank_line);
    }
    // A problem needs no moves.
    return is_repeated && (token.follows_blank_line || game_.Find("FEN").has_value()) &&
           (absl::EqualsIgnoreCase(token.text, game_.tags[0].name) ||
            absl::EqualsIgnoreCase(token.text, "FEN"));
  }
  if (so_far_.moves == 0 || !open_.empty() || so_far_.is_after_set_up) return false;
  if (token.kind == Kind::kMove) return sentence_ && sentence_->has_words && so_far_.number == 0;
  if (token.number != 1 || (token.kind == Kind::kBareNumber && so_far_.number == 0) ||
      (token.kind == Kind::kBareNumber && Peek(1).kind != Kind::kMove &&
       Peek(1).kind != Kind::kClose))
    return false;
  return so_far_.number > 1 ||
         (!token.is_mid_round &&
          (so_far_.number == 0 || so_far_.moves_in_round > 1 || so_far_.star ||
           token.follows_blank_line || !game_.ending.empty()));
}

GameRecord PdnReader::FinishUnendedGame() {
  const Token& next = Peek();
  const bool is_set_apart = next.follows_blank_line || so_far_.paragraph.has_value() ||
                            (game_.tags.empty() && next.starts_line);
  const bool is_plain = so_far_.moves > 0 ? is_set_apart || next.kind == Kind::kTag ||
                                                so_far_.star || !game_.ending.empty()
                                          : game_.Find("FEN").has_value();
  if (!is_plain) game_.Warn(next.line, "the game has no end, but another is taken to begin here");

  // The words before the next game are its heading.
  std::optional<Sentence> heading = next.starts_line || !open_.empty() ? std::nullopt : sentence_;
  std::vector<Element> foreword;
  MoveTail(game_.body, so_far_.paragraph.value_or(game_.body.size() - (heading ? 1 : 0)), foreword);
  GameRecord game = FinishGame(std::nullopt);
  game_.body = std::move(foreword);
  sentence_ = std::move(heading);
  return game;
}

// What follows a result is that game's if it is on the same line, or if no game comes after it.
GameRecord PdnReader::FinishGame(std::optional<int> result_line) {
  if (!open_.empty()) Fail(open_.front().element.line, "a variation is never closed");
  while (!open_.empty()) CloseVariation();
  // With no move and no result after it, a star was the result.
  if (so_far_.star < game_.body.size() && so_far_.star.has_value() && !result_line.has_value())
    game_.body.erase(game_.body.begin() + static_cast<ptrdiff_t>(*so_far_.star));
  GameRecord game = std::exchange(game_, {});
  game.number = ++games_;
  so_far_ = {};
  sentence_.reset();
  if (!result_line.has_value()) return game;

  size_t own = 0;
  while (so_far_.elements < most_elements_) {
    const Kind kind = Peek().kind;
    const bool is_same_line = Peek().line == result_line;
    if (!is_same_line && game_.body.size() == own) sentence_.reset();
    if (IsProse()) {
      AcceptProse(Take());
    } else if (kind == Kind::kResult && is_same_line) {
      if (const Token again = Take(); game.ending.empty() && again.text != "*")
        game.ending = again.text;
    } else if (kind == Kind::kComment || kind == Kind::kLineComment ||
               (is_same_line &&
                (kind == Kind::kOpen || (kind == Kind::kClose && !open_.empty()) ||
                 IsRemark(Peek(), false) || (kind == Kind::kMoveNumber && Peek().text.empty())))) {
      Accept(Take());
    } else {
      break;
    }
    if (is_same_line) own = game_.body.size();
  }
  if (Peek().kind == Kind::kEnd) {
    own = game_.body.size();
    std::ranges::move(std::exchange(game_.problems, {}), std::back_inserter(game.problems));
  }
  std::vector<Element> foreword;
  MoveTail(game_.body, own, foreword);
  MoveTail(game_.body, 0, game.body);
  game_.body = std::move(foreword);
  if (game_.body.empty() && open_.empty()) sentence_.reset();
  so_far_.paragraph.reset();
  return game;
}

// Returns whether it ends the game.
bool PdnReader::AcceptResult(Token token) {
  sentence_.reset();
  const bool is_star = token.text == "*";
  const bool is_after_move = !Line().empty() && Line().back().kind == Element::Kind::kMove;
  // Books mark an only move with a star.
  if (is_star && is_after_move &&
      (!token.follows_space ||
       (!token.ends_line && (IsNextNumber(0) || (Peek().kind == Kind::kMove && so_far_.number > 0 &&
                                                 so_far_.moves_in_round == 1))))) {
    if (open_.empty()) so_far_.star = game_.body.size();
    Add(Element::Kind::kGlyph, {.text = "$7", .line = token.line});
    return false;
  }
  if (!HasBegun() && !game_.failed()) {
    if (!is_star) Add(Element::Kind::kComment, std::move(token));
    return false;
  }
  if (!open_.empty() && Peek().kind == Kind::kClose) {
    if (!is_star && open_.size() == 1 && Line().empty() && so_far_.moves > 0) {
      game_.ending = std::move(token.text);
    } else {
      Add(Element::Kind::kComment, std::move(token));
    }
    return false;
  }
  is_after_result_ = true;
  const bool precedes_moves = Peek().kind == Kind::kMove || Peek().number == 1;
  is_after_result_ = false;
  if (is_star) return true;
  if (so_far_.moves == 0 && precedes_moves && !game_.Find("FEN").has_value()) {
    if (game_.Find("Result").value_or("*") == "*") game_.Set("Result", token.text);
    if (game_.Find("Result") != token.text) Add(Element::Kind::kComment, std::move(token));
    return false;
  }
  game_.ending = token.text;
  // The numbers of a list's games count up too.
  return !IsNextNumber(0) || (token.ends_line && game_.tags.empty());
}

void PdnReader::Accept(Token token) {
  if (++so_far_.elements > most_elements_) {
    sentence_.reset();
    return Fail(token.line,
                absl::StrCat("a game has more than ", most_elements_, " moves and comments"));
  }
  const bool follows_words = sentence_.has_value() && sentence_->has_words && !token.starts_line;
  if (follows_words && open_.empty() && (token.kind == Kind::kMove || token.number > 0)) {
    so_far_.is_after_heading |= so_far_.moves == 0;
    if (so_far_.moves == 0 ? token.kind == Kind::kMove : token.number > 1 && !token.is_mid_round)
      so_far_.doubt = {game_.body.size(), token.line, token.number, so_far_.moves};
  }
  sentence_.reset();
  switch (token.kind) {
    case Kind::kTag:
      return AcceptTag(std::move(token));
    case Kind::kBareNumber:
      if (Peek().kind == Kind::kClose && open_.empty()) {
        Take();  // As in "1) 11-15".
      } else if (Peek().kind != Kind::kMove) {
        return AcceptMove(std::move(token));
      }
      [[fallthrough]];
    case Kind::kMoveNumber:
      return AcceptNumber(token);
    case Kind::kMove:
      return AcceptMove(std::move(token));
    case Kind::kStrength:
      Line().back().strength = std::move(token.text);
      return;
    case Kind::kGlyph:
      return Add(Element::Kind::kGlyph, std::move(token));
    case Kind::kSetUp:
      so_far_.is_after_set_up = true;
      so_far_.paragraph = so_far_.star = std::nullopt;
      return Add(Element::Kind::kSetUp, std::move(token));
    case Kind::kComment:
      return Add(Element::Kind::kComment, std::move(token));
    case Kind::kLineComment:
      if (token.written.starts_with(';') && !token.text.empty() &&
          absl::ascii_isdigit(token.text[0]))
        game_.Warn(token.line, absl::StrCat("a semicolon makes a comment of ", Quote(token.text)));
      return Add(Element::Kind::kLineComment, std::move(token));
    case Kind::kOpen:
      return OpenOrContinueVariation(token.line);
    case Kind::kClose:
      if (open_.empty()) return Fail(token.line, "a ')' closes no variation");
      if (open_.back().continuations-- == 0) CloseVariation();
      return;
    default:
      if (!IsRemark(token, so_far_.moves > 0)) return Fail(token.line, std::move(token.text));
      if (!game_.tags.empty() && so_far_.moves == 0)
        game_.Warn(token.line,
                   absl::StrCat("what is read as a comment is no tag: ", Quote(token.written)));
      return Add(Element::Kind::kComment, {.text = std::move(token.written), .line = token.line});
  }
}

void PdnReader::AcceptTag(Token token) {
  if (game_.tags.size() == kMostTags)
    return Fail(token.line, absl::StrCat("a game has more than ", kMostTags, " tags"));
  so_far_.paragraph.reset();
  Tag tag = {std::string(KnownTag(token.text).value_or(token.text)), std::move(token.value)};
  tag.name[0] = absl::ascii_toupper(tag.name[0]);
  if (tag.name == kPaddingTag && tag.value == kPadding) return;
  const std::optional<std::string_view> earlier = game_.Find(tag.name);
  if (!earlier.has_value()) {
    if (so_far_.moves > 0)
      game_.Warn(token.line, absl::StrCat("the tag ", Quote(tag.name),
                                          " is taken to be of the moves above it"));
    return game_.tags.push_back(std::move(tag));
  }
  game_.Warn(token.line,
             absl::StrCat("the tag ", Quote(tag.name), " is repeated, and the first one counts"));
  if (earlier != tag.value)
    Add(Element::Kind::kComment,
        {.text = absl::StrCat(tag.name, ": ", tag.value), .line = token.line});
}

void PdnReader::AcceptMove(Token token) {
  if ((token.follows_blank_line || so_far_.paragraph) && open_.empty() && so_far_.number > 0 &&
      so_far_.moves_in_round == 2 && absl::ascii_isdigit(token.text[0]))
    game_.Warn(token.line,
               "these moves are taken to go on with the game above; if they do not, end it with *");
  ++so_far_.moves;
  so_far_.is_after_set_up = false;
  so_far_.paragraph = so_far_.star = std::nullopt;
  if (!open_.empty()) {
    open_.back().last_move = token.text;
  } else if (++so_far_.moves_in_round; !game_.ending.empty()) {
    game_.Warn(token.line, absl::StrCat("the moves go on after ", Quote(game_.ending),
                                        ", which is read as a comment"));
    Add(Element::Kind::kComment, {.text = std::exchange(game_.ending, ""), .line = token.line});
  }
  Add(Element::Kind::kMove, std::move(token));
}

void PdnReader::AcceptNumber(const Token& token) {
  if (!open_.empty() || token.number == 0) return;
  if (so_far_.moves == 0 && token.number > 1 && !game_.Find("FEN").has_value())
    game_.Warn(token.line, absl::StrCat("the game begins at move ", token.number));
  game_.is_numbered |= token.number > 1;
  so_far_.number = token.number;
  so_far_.moves_in_round = token.is_mid_round ? 1 : 0;
}

void PdnReader::Add(Element::Kind kind, Token token) {
  Line().push_back({.kind = kind, .text = std::move(token.text), .line = token.line});
}

// One fault breeds others, so only the first is kept.
void PdnReader::Fail(int line, std::string message) {
  if (!game_.failed()) game_.problems.push_back({line, std::move(message)});
}

void PdnReader::OpenOrContinueVariation(int line) {
  so_far_.doubt.reset();
  so_far_.paragraph.reset();
  if (!open_.empty() && Peek().kind == Kind::kComment && Peek().text == kContinued) {
    const std::string& last = open_.back().last_move;
    if (last.empty() || (Peek(1).kind == Kind::kMoveNumber && Peek(2).text == last)) {
      ahead_.erase(ahead_.begin(), ahead_.begin() + (last.empty() ? 1 : 3));
      ++open_.back().continuations;
      return;
    }
  }
  if (open_.size() == kDeepestVariation)
    return Fail(line, absl::StrCat("variations nest more than ", kDeepestVariation, " deep"));
  open_.push_back({{.kind = Element::Kind::kVariation, .line = line}});
}

// Words in brackets are a comment.
void PdnReader::CloseVariation() {
  Element variation = std::move(open_.back().element);
  open_.pop_back();
  const auto is_comment = [](const Element& element) {
    return element.kind == Element::Kind::kComment || element.kind == Element::Kind::kLineComment;
  };
  if (std::ranges::all_of(variation.variation, is_comment))
    return MoveTail(variation.variation, 0, Line());
  Line().push_back(std::move(variation));
}

}  // namespace crownhead::record
