#include "engine/record/pdn_lexer.h"

#include <algorithm>
#include <optional>
#include <sstream>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "engine/base/route_text.h"
#include "engine/base/text.h"
#include "engine/views.h"

namespace crownhead::record {
namespace {

using Kind = Token::Kind;

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kWordEnds = " \t{}()[]";

// How many bytes at the front of `text` are one of `forms`. None, if it starts otherwise.
size_t LengthOfAny(std::string_view text, std::initializer_list<std::string_view> forms) {
  for (const std::string_view form : forms) {
    if (text.starts_with(form)) return form.size();
  }
  return 0;
}

size_t CountDigits(std::string_view text) {
  return std::min(text.find_first_not_of(kDigits), text.size());
}

// The length of a square such as "c3" or "k12" at the front of `text`, or 0.
size_t NamedSquare(std::string_view text) {
  if (text.empty() || absl::ascii_tolower(text[0]) < 'a' || absl::ascii_tolower(text[0]) > 'n')
    return 0;
  const size_t digits = CountDigits(text.substr(1));
  return digits == 1 || digits == 2 ? 1 + digits : 0;
}

// Takes "11-15", "a3b4" or "h5-i6xk8" off the front of `text`. Empty if no square is there.
std::string ConsumeRoute(std::string_view& text, size_t (*square_length)(std::string_view)) {
  std::string route;
  for (size_t length = square_length(text); length > 0;) {
    route += text.substr(0, length);
    text.remove_prefix(length);
    std::string_view after = text;
    const char joint = ConsumeJoint(after);
    length = square_length(after);
    if (length > 0) text = after;
    if (length > 0 && joint != 0) route += joint;
  }
  return route;
}

// The same for one word that is a short move, or that has Cyrillic letters in its squares.
std::string ConsumeRussianMove(std::string_view& text) {
  constexpr size_t kLongestMove = 64;
  std::string_view word = text.substr(0, kLongestMove);
  word = word.substr(0, word.find_first_of(" \t{}()[]!?*.,;$"));
  const std::string latin = WithLatinLetters(word);
  std::string_view rest = latin;
  std::string move = ShortMoveLength(latin) == latin.size() ? latin : "";
  if (move.empty() && latin != word) {
    move = ConsumeRoute(rest, NamedSquare);
    // One square alone is likelier to be prose.
    if (!rest.empty() || move.size() < 4) return "";
  }
  if (!move.empty()) text.remove_prefix(word.size());
  return move;
}

// Takes "1/2-1/2", or another way to write it, off the front of `text`.
bool ConsumeDraw(std::string_view& text) {
  const auto half = [](std::string_view at) {
    return LengthOfAny(at, {"1/2", "\u00bd", "0.5", "0,5"});
  };
  if (half(text) == 0) return false;
  std::string_view after = text.substr(half(text));
  if (ConsumeJoint(after) != 0 && half(after) > 0) {
    text = after.substr(half(after));
    return true;
  }
  after = text.substr(half(text));
  return (after.empty() || after[0] == ' ' || after[0] == ')') && absl::ConsumePrefix(&text, "1/2");
}

// Takes `[Name "value"]` off the front of `text`. The value ends at a quote that a bracket follows,
// since many programs do not escape the ones inside.
std::optional<Token> ConsumeTag(std::string_view& text) {
  if (!text.starts_with('[')) return std::nullopt;
  std::string_view rest = WithoutSpace(text.substr(1));
  const auto name_end =
      std::ranges::find_if(rest, [](char c) { return !absl::ascii_isalnum(c) && c != '_'; });
  Token tag{Kind::kTag, std::string(rest.begin(), name_end)};
  rest = WithoutSpace(rest.substr(tag.text.size()));
  const auto quote = [](std::string_view at) {
    return LengthOfAny(at, {"\"", "\u201c", "\u201d"});
  };
  if (tag.text.empty() || !absl::ascii_isalpha(tag.text[0]) || quote(rest) == 0)
    return std::nullopt;
  const bool is_curly = quote(rest) > 1;
  rest.remove_prefix(quote(rest));

  // A value that ends in a lone backslash is tried again, with no escapes.
  for (const bool escapes : {true, false}) {
    tag.value.clear();
    for (std::string_view at = rest; !at.empty(); at.remove_prefix(1)) {
      if (escapes && LengthOfAny(at, {"\\\"", "\\\\"}) > 0) {
        at.remove_prefix(1);
      } else if (at[0] == '"' || (is_curly && quote(at) > 0)) {
        if (const std::string_view after = WithoutSpace(at.substr(quote(at)));
            after.starts_with(']')) {
          text = after.substr(1);
          return tag;
        }
      }
      tag.value += at[0];
    }
  }
  return std::nullopt;
}

}  // namespace

Token PdnLexer::Next(bool expects_game) {
  const int last_line = lines_.line_number();
  const size_t before = rest_.size();
  bool follows_space = (rest_ = WithoutSpace(rest_)).size() < before;
  for (; rest_.empty() && !is_cut_; follows_space = true) {
    if (!NextLine()) return {.line = lines_.line_number()};
  }
  const int line = lines_.line_number();
  Token token;
  if (std::exchange(is_cut_, false)) {
    token = {Kind::kError, absl::StrCat("a line is longer than ", kLongestText >> 20, " MB")};
    rest_ = {};
  } else {
    const bool starts_line = std::exchange(is_line_start_, false);
    const std::string_view start = rest_;
    token =
        starts_line && expects_game && IsTitle() ? Take(Kind::kLineComment, rest_.size()) : Read();
    if (lines_.line_number() == line) token.written = start.substr(0, start.size() - rest_.size());
    token.starts_line = starts_line;
  }
  token.line = line;
  token.follows_space = follows_space;
  token.ends_line = WithoutSpace(rest_).empty();
  token.follows_blank_line = line > last_line + 1;
  return token;
}

bool PdnLexer::NextLine() {
  std::optional<std::string> line = lines_.Next();
  rest_ = {};
  if (!line.has_value()) return false;
  line_ = WithoutControls(*line);
  rest_ = WithoutSpace(line_);
  is_line_start_ = true;
  is_cut_ = lines_.too_long();
  return true;
}

// It has words, and at most one thing like a move, as in "The 11-15 opening" or "Games, 1946-50".
bool PdnLexer::IsTitle() {
  if (rest_.find_first_of("{[") != std::string_view::npos || rest_.find_first_of("%/#;") == 0)
    return false;
  const std::string_view line = rest_;
  const Kind first = Read().kind;
  int moves = 0;
  bool has_words = false;
  for (rest_ = line; !rest_.empty() && moves < 2; rest_ = WithoutSpace(rest_)) {
    const Token token = Read();
    moves += token.kind == Kind::kMove && CountDigits(token.text) <= 2;
    has_words |= token.kind == Kind::kProse;
  }
  rest_ = line;
  return has_words &&
         (moves == 0 || (moves == 1 && first != Kind::kMoveNumber && first != Kind::kMove));
}

Token PdnLexer::Read() {
  switch (rest_[0]) {
    case '[':
      return ReadTag();
    case '{':
      return ReadComment();
    case '/':
      return rest_.starts_with("//") ? ReadLineComment(2) : ReadSetUp();
    case '%':
      return ReadLineComment(1);
    case '#':
      return rest_.size() == WithoutSpace(line_).size() ? ReadLineComment(1) : ReadWord();
    case ';': {
      // In "11-15; 22-18" and "(fair; 11-15)" it is only punctuation.
      const std::string_view after = WithoutSpace(rest_.substr(1));
      const bool is_stuck = rest_.data() != line_.data() && *(rest_.data() - 1) != ' ';
      const bool is_bracketed =
          after.substr(std::min(after.find_first_of("();"), after.size())).starts_with(')');
      const bool is_listing = is_stuck && (CountDigits(after) > 0 || NamedSquare(after) > 0);
      return after.empty() || is_bracketed || is_listing ? ReadWord() : ReadLineComment(1);
    }
    case '*':
      return rest_.starts_with("**") ? ReadWord() : Take(Kind::kResult, 1);
    case '!':
    case '?':
      return Take(Kind::kStrength, rest_.find_first_not_of("!?"));
    case '(':
      if (const size_t end = rest_.find_first_not_of("!?", 1);
          end > 1 && end < rest_.size() && rest_[end] == ')') {
        return Take(Kind::kStrength, end + 1);
      }
      return Take(Kind::kOpen, 1);
    case ')':
      return Take(Kind::kClose, 1);
    case '}':
      rest_.remove_prefix(1);
      return {Kind::kError, "a '}' closes no comment; comments do not nest"};
    case '$':
      if (const size_t digits = CountDigits(rest_.substr(1)); digits > 0)
        return Take(Kind::kGlyph, 1 + digits);
      return ReadWord();
    default:
      return absl::ascii_isdigit(rest_[0]) ? ReadNumbers() : ReadWord();
  }
}

Token PdnLexer::ReadLineComment(size_t mark) {
  rest_ = WithoutSpace(rest_.substr(mark));
  return Take(Kind::kLineComment, rest_.size());
}

Token PdnLexer::ReadTag() {
  if (std::optional<Token> tag = ConsumeTag(rest_)) return *std::move(tag);
  // To look again at each bracket of a line for a quote that closes it would take too long.
  size_t end = rest_.find(']');
  if (absl::StrContains(NormalizeTyped(rest_.substr(0, end)), '"')) end = std::string_view::npos;
  const Token text = Take(Kind::kProse, end == std::string_view::npos ? end : end + 1);
  return {Kind::kError,
          absl::StrCat(Quote(text.text), " is not a tag; tags look like [Event \"name\"]")};
}

// A comment that is never closed must not swallow the games after it.
Token PdnLexer::ReadComment() {
  Token comment{Kind::kComment};
  rest_.remove_prefix(1);
  while (rest_.find('}') == std::string_view::npos) {
    const bool after_blank = WithoutSpace(line_).empty();
    absl::StrAppend(&comment.text, rest_, "\n");
    if (comment.text.size() > kLongestText) {
      rest_ = {};
      return {Kind::kError, absl::StrCat("a comment is longer than ", kLongestText >> 20, " MB")};
    }
    const bool has_more = NextLine();
    std::string_view ahead = rest_;
    const std::optional<Token> tag = ConsumeTag(ahead);
    if (!has_more ||
        (tag.has_value() && (after_blank || absl::EqualsIgnoreCase(tag->text, "Event")))) {
      return {Kind::kError, "a comment is never closed"};
    }
    rest_ = line_;
  }
  is_line_start_ = false;
  comment.text += Take(Kind::kComment, rest_.find('}')).text;
  rest_.remove_prefix(1);
  return comment;
}

// The position of a tic-tac-toe game has slashes of its own, so the quotes say where it ends.
Token PdnLexer::ReadSetUp() {
  const size_t end =
      rest_.find('/', absl::StartsWithIgnoreCase(rest_, "/FEN \"") ? rest_.find('"', 6) : 1);
  if (end == std::string_view::npos ||
      !absl::StartsWithIgnoreCase(WithoutSpace(rest_.substr(1)), "FEN"))
    return ReadWord();
  const Token whole = Take(Kind::kSetUp, end + 1);
  return {Kind::kSetUp, std::string(Unwrapped(Trimmed(whole.text, "/")))};
}

Token PdnLexer::ReadNumbers() {
  if (ConsumeDraw(rest_)) return {Kind::kResult, "1/2-1/2"};
  const size_t digits = CountDigits(rest_);
  std::string_view after = rest_.substr(digits);
  int number = 0;
  if (!absl::SimpleAtoi(rest_.substr(0, std::min<size_t>(digits, 8)), &number)) return ReadWord();
  const bool is_date =
      after.size() > 3 && after[0] == '.' && CountDigits(after.substr(1)) == 2 && after[3] == '.';
  const bool is_time = number == 0 && after.starts_with(':') && CountDigits(after.substr(1)) == 2;
  if (is_date || is_time ||
      (digits == 4 && !after.starts_with('.') && number >= 1700 && number < 2100))
    return Take(Kind::kProse, rest_.find_first_of(kWordEnds));
  if (after.starts_with('.') || after.starts_with("\u2026") || after.starts_with(": ")) {
    Token token = Take(Kind::kMoveNumber, digits);
    token.number = number;
    if (!rest_.starts_with("\u2026")) rest_.remove_prefix(1);
    for (after = WithoutSpace(rest_); after.starts_with('.') || after.starts_with("\u2026");) {
      const size_t dots = LengthOfAny(after, {".", "\u2026"});
      rest_ = after = after.substr(dots);
      token.is_mid_round = true;
    }
    return token;
  }
  if (ConsumeJoint(after) == 0 || CountDigits(after) == 0) {
    after = rest_.substr(digits);
    if (after.empty() || WithoutSpace(after).size() < after.size() || after[0] == ')') {
      Token token = Take(Kind::kBareNumber, digits);
      token.number = number;
      return token;
    }
    // "2nd" is a word, and "11-l5" a move with a slip in it.
    Token token = Take(Kind::kMove, rest_.find_first_of(kWordEnds));
    if (HasWord("st nd rd th", after.substr(0, 2))) token.kind = Kind::kProse;
    return token;
  }

  std::string route = ConsumeRoute(rest_, CountDigits);
  if (route.size() == 3 && HasWord("1-0 0-1 2-0 0-2 1-1 0-0 1:0 0:1 2:0 0:2 1:1", route))
    return {Kind::kResult, {route[0], '-', route[2]}};
  return {Kind::kMove, std::move(route)};
}

Token PdnLexer::ReadWord() {
  // Dots stand for a move that is not given, and the rest are a list's punctuation.
  if (const size_t length = LengthOfAny(rest_, {"...", "\u2026", ".", ",", ";"}); length > 0) {
    rest_.remove_prefix(length);
    return {Kind::kMoveNumber};
  }
  if (ConsumeDraw(rest_)) return {Kind::kResult, "1/2-1/2"};
  if (std::string move = ConsumeRussianMove(rest_); !move.empty())
    return {Kind::kMove, std::move(move)};
  std::string_view after = rest_;
  if (std::string route = ConsumeRoute(after, NamedSquare);
      !route.empty() && (after.empty() || !absl::ascii_isalnum(after[0]))) {
    rest_ = after;
    return {Kind::kMove, std::move(route)};
  }
  Token word = Take(Kind::kProse, rest_.find_first_of(kWordEnds, 1));
  if (word.text == kResign) word.kind = Kind::kMove;
  return word;
}

Token PdnLexer::Take(Kind kind, size_t length) {
  Token token{kind, std::string(rest_.substr(0, length))};
  rest_.remove_prefix(token.text.size());
  return token;
}

std::vector<std::string> ListedMoves(std::string_view text) {
  std::istringstream in(absl::StrReplaceAll(NormalizeTyped(text), {{",", " "}, {";", " "}}));
  PdnLexer lexer(in);
  std::vector<std::string> moves;
  bool follows_move = false;
  for (Token token = lexer.Next(false), next; token.kind != Kind::kEnd; token = std::move(next)) {
    next = lexer.Next(false);
    if (token.kind == Kind::kMoveNumber) {
      // If it numbers no move, it is one, with a final dot.
      const bool is_number_next = next.kind == Kind::kMoveNumber && !next.text.empty();
      if (!token.text.empty() && (next.kind == Kind::kEnd || is_number_next))
        moves.push_back(token.written);
    } else if (token.kind != Kind::kComment) {
      // What the grammar has no place for is left for the game's parser to judge.
      const std::string& word = token.kind == Kind::kMove ? token.text : token.written;
      std::string_view start = word;
      std::string_view end = follows_move ? moves.back() : std::string_view();
      if (!end.empty()) end.remove_prefix(end.size() - 1);
      if (!follows_move ||
          (token.follows_space && ConsumeJoint(start) == 0 && ConsumeJoint(end) == 0))
        moves.emplace_back();
      moves.back() += word;
    }
    follows_move = token.kind != Kind::kMoveNumber && token.kind != Kind::kComment;
  }
  return moves;
}

}  // namespace crownhead::record
