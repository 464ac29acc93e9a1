#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/record/pdn_lexer.h"
#include "engine/record/record.h"

namespace crownhead::record {

inline constexpr size_t kDeepestVariation = 200;
inline constexpr int kMostElements = 1'000'000;  // In one game, tags included.
inline constexpr size_t kMostTags = 1000;

// Reads a file one game at a time, so memory does not grow with its length. It knows no rules:
// moves are only text until they are replayed. A game with bad syntax is returned too, with its
// problems.
class PdnReader {
 public:
  explicit PdnReader(std::istream& in) : lexer_(in) {}
  // Its lines may have kLongestText bytes.
  explicit PdnReader(LineReader lines) : lexer_(std::move(lines)) {}

  // Nothing at the end of the file.
  std::optional<GameRecord> Next();

 private:
  const Token& Peek();
  Token::Kind PeekAfterResult();
  Token Take();
  bool BeginsAnotherGame(const Token& token) const;
  void Accept(Token token);
  void AcceptProse(Token token, bool continues);
  void Add(Element::Kind kind, Token token);
  void Fail(int line, std::string message);
  void CloseVariation();
  void CloseUnfinishedVariation();
  void TakeAfterword(int line);
  std::vector<Element>& Line() { return open_.empty() ? game_.body : open_.back().variation; }
  bool HasBegun() const { return !game_.tags.empty() || moves_ > 0; }

  PdnLexer lexer_;
  std::optional<Token> ahead_;
  int games_ = 0;
  // Comments that stood between two games, and belong to the second.
  std::vector<Element> foreword_;

  // The game being read.
  GameRecord game_;
  std::vector<Element> open_;  // Its variations that have yet to close.
  int moves_ = 0;
  int elements_ = 0;
  int prose_line_ = 0;  // If the last token was prose.
  bool is_past_move_one_ = false;
  bool is_after_set_up_ = false;
};

}  // namespace crownhead::record
