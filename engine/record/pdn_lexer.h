// Splits PDN, as it is really written, into tokens.

#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/base/line_reader.h"

namespace crownhead::record {

// No line, and no comment, may be longer than this.
inline constexpr size_t kLongestText = size_t{16} << 20;

struct Token {
  enum class Kind : uint8_t {
    kEnd,
    kError,  // The text is the cause.
    kTag,    // The text is the name, and `value` the value.
    kMove,
    kMoveNumber,  // With its dot.
    kBareNumber,
    kStrength,
    kGlyph,
    kSetUp,
    kComment,
    kLineComment,
    kProse,  // Words that are not in braces.
    kOpen,
    kClose,
    kResult,
  };

  Kind kind = Kind::kEnd;
  std::string text;
  std::string value;
  int line = 0;
  bool follows_space = false;
  bool starts_line = false;
  bool ends_line = false;
  bool follows_blank_line = false;
  int number = 0;             // Of a move number or a bare number.
  bool is_mid_round = false;  // As in "2...".
  std::string written;        // As the file has it, if it is on one line.
};

class PdnLexer {
 public:
  explicit PdnLexer(std::istream& in) : lines_(in, kLongestText) {}
  explicit PdnLexer(LineReader lines) : lines_(std::move(lines)) {}

  // Where a game has yet to begin, a line that looks like a title is one comment, whatever it
  // holds.
  Token Next(bool expects_game);

 private:
  bool NextLine();
  Token Read();
  Token ReadLineComment(size_t mark);
  Token ReadTag();
  Token ReadComment();
  Token ReadSetUp();
  Token ReadNumbers();
  Token ReadWord();
  Token Take(Token::Kind kind, size_t length);
  bool IsTitle();

  LineReader lines_;
  std::string line_;
  std::string_view rest_;
  bool is_line_start_ = false;
  bool is_cut_ = false;
};

// The moves in "1. 11-15 23-19, 2.8 - 11", without the move numbers and comments.
std::vector<std::string> ListedMoves(std::string_view text);

}  // namespace crownhead::record
