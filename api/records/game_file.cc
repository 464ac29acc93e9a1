#include "api/records/game_file.h"

#include <algorithm>
#include <sstream>
#include <string>

#include "absl/strings/match.h"
#include "absl/strings/strip.h"
#include "api/records/filed_game.h"
#include "engine/base/decoder.h"
#include "engine/base/errors.h"
#include "engine/base/route_text.h"

namespace crownhead {
namespace {

using record::Element;
using record::GameRecord;

// How other kinds of file begin.
constexpr std::pair<std::string_view, std::string_view> kOtherFiles[] = {
    {"\x1f\x8b", "a gzip file; unpack it first"},
    {"PK\x03\x04", "a zip archive, or a document in one; unpack it, or save it as plain text"},
    {"PK\x05\x06", "an empty zip archive"},
    {"BZh", "a bzip2 file; unpack it first"},
    {"\3757zXZ", "an xz file; unpack it first"},
    {"\x28\xb5\x2f\xfd", "a zstd file; unpack it first"},
    {"7z\xbc\xaf", "a 7-Zip archive; unpack it first"},
    {"Rar!\x1a", "a RAR archive; unpack it first"},
    {"\x89PNG", "a picture"},
    {"\xff\xd8\xff", "a picture"},
    {"%PDF-", "a PDF document; save it as plain text"},
    {"{\\rtf", "an RTF document; save it as plain text"},
    {"\xd0\xcf\x11\xe0", "a Word or Excel document; save it as plain text"},
    {"<!doctype html", "a web page; save it as plain text"},
    {"<html", "a web page; save it as plain text"},
    {"<description>", "one of Raven's .rcf files; have Raven export it as PDN"},
    {"<setup>", "one of Raven's .rcf files; have Raven export it as PDN"}};

// A game for each stretch of moves that is `gap` lines below the last, if each is legal.
std::deque<GameRecord> Split(const GameRecord& game, int gap, const Variant& usual) {
  std::deque<GameRecord> parts = {{.line = game.line, .problems = game.problems}};
  std::optional<int> last_line;
  for (const Element& element : game.body) {
    const bool is_move = element.kind == Element::Kind::kMove;
    if (last_line.has_value() && element.line >= *last_line + gap) {
      parts.push_back({.line = element.line});
      last_line.reset();
    }
    if (is_move || last_line.has_value()) last_line = element.line;
    parts.back().body.push_back(element);
  }
  // Closing words are no game.
  if (!last_line.has_value() && parts.size() > 1) {
    const GameRecord words = std::move(parts.back());
    parts.pop_back();
    parts.back().body.insert(parts.back().body.end(), words.body.begin(), words.body.end());
  }
  parts.back().ending = game.ending;
  const auto fails = [&](const GameRecord& part) { return Examine(part, usual).record.failed(); };
  if (parts.size() == 1 || std::ranges::any_of(parts, fails)) parts.clear();
  return parts;
}

}  // namespace

absl::StatusOr<LineReader> OpenText(std::istream& in, std::optional<std::string_view> encoding) {
  std::optional<Decoder> decoder;
  if (encoding.has_value()) {
    ASSIGN_OR_RETURN(decoder, Decoder::For(*encoding));
  }
  LineReader lines(in, record::kLongestText, std::move(decoder));
  const std::string_view text = WithoutSpace(lines.Preview());
  for (const auto& [start, kind] : kOtherFiles) {
    if (lines.signature().starts_with(start) ||
        (start[0] == '<' && absl::StartsWithIgnoreCase(text, start)))
      return BadInput("this is ", kind);
  }
  return lines;
}

// A FEN tag with nothing but a star is a position on a line, and can be answered at once.
bool IsPdn(LineReader& lines) {
  using Kind = record::Token::Kind;
  std::istringstream in{std::string(lines.Preview())};
  record::PdnLexer lexer(in);
  record::Token last;
  for (record::Token token = lexer.Next(false); token.kind != Kind::kEnd;
       token = lexer.Next(false)) {
    const bool follows_tag = last.kind == Kind::kTag;
    if (token.kind == Kind::kTag ? !absl::EqualsIgnoreCase(token.text, "FEN")
        : token.kind == Kind::kMove
            ? follows_tag || (last.number == 1 && last.starts_line)
            : follows_tag && (token.kind == Kind::kComment || token.kind == Kind::kMoveNumber ||
                              (token.kind == Kind::kResult && token.text != "*")))
      return true;
    last = std::move(token);
  }
  return false;
}

std::optional<GameRecord> GameFile::Next() {
  if (ready_.empty()) {
    std::optional<GameRecord> read = reader_.Next();
    if (!read.has_value()) return std::nullopt;
    Add(*std::move(read));
  }
  GameRecord game = std::move(ready_.front());
  ready_.pop_front();
  game.number = ++games_;
  return game;
}

// With no tags and no results, only the rules tell whether the next paragraph or line is a new
// game.
void GameFile::Add(GameRecord game) {
  if (game.tags.empty() && !game.failed() && game.body.front().line != game.body.back().line) {
    const bool is_legal = !Examine(game, usual_).record.failed();
    for (const int gap : {2, 1}) {
      if (!is_legal || !game.is_numbered) ready_ = Split(game, gap, usual_);
      if (ready_.empty()) continue;
      if (!is_legal || gap > 1)
        return ready_[0].Warn(ready_[1].line, gap > 1 ? "each paragraph is read as a game"
                                                      : "each line is read as a game");
      game.Warn(ready_[1].line, "the lines are read as one game; if each is a game, end it with *");
      ready_.clear();
    }
  }
  ready_.push_back(std::move(game));
}

}  // namespace crownhead
