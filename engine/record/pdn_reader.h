#pragma once

#include <cstddef>
#include <deque>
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
  explicit PdnReader(LineReader lines, int most_elements = kMostElements)
      : lexer_(std::move(lines)), most_elements_(most_elements) {}

  // Nothing at the end of the file.
  std::optional<GameRecord> Next();

 private:
  // Words outside braces. They are the last element of their line of play.
  struct Sentence {
    bool starts_line = false;
    bool has_words = false;  // More than a mark, such as "+" or the letter of a note.
    bool is_heading = true;  // As in "Game 2", with no word in lower case.
    bool is_note = false;    // As in "(a) 22-17 also draws", below a game.
    bool has_moves = false;
    int length = 0;  // In tokens, of which a number counts double.
    int brackets = 0;
    std::string last;
  };

  // Moves that followed words, and may yet turn out to be part of them.
  struct Doubt {
    size_t index = 0;  // In the body.
    int line = 0;
    int number = 0;
    int moves_before = 0;
  };

  struct OpenVariation {
    Element element;
    std::string last_move;
    int continuations = 0;  // That have yet to close.
  };

  // What is known of the game that is being read.
  struct Progress {
    int moves = 0;
    int elements = 0;
    int number = 0;          // The main line's last move number,
    int moves_in_round = 0;  // and its moves since.
    bool is_after_set_up = false;
    bool is_after_heading = false;    // Whether its first move shares a line with one.
    std::optional<size_t> star;       // In the body, the star on its last move.
    std::optional<size_t> paragraph;  // In the body, words after its last move and a blank line.
    std::optional<Doubt> doubt;
  };

  // The moves and move numbers ahead on this line, and the word that follows them, if one does.
  struct Run {
    int moves = 0;
    int numbers = 0;
    const Token* word = nullptr;
  };

  // pdn_reader.cc: games and their trees.
  const Token& Peek(size_t ahead = 0);
  Token Take();
  bool IsNextNumber(size_t ahead);
  bool BeginsAnotherGame();
  GameRecord FinishUnendedGame();
  GameRecord FinishGame(std::optional<int> result_line);
  bool AcceptResult(Token token);
  void Accept(Token token);
  void AcceptTag(Token token);
  void AcceptMove(Token token);
  void AcceptNumber(const Token& token);
  void Add(Element::Kind kind, Token token);
  void Fail(int line, std::string message);
  void OpenOrContinueVariation(int line);
  void CloseVariation();
  std::vector<Element>& Line() {
    return open_.empty() ? game_.body : open_.back().element.variation;
  }
  bool HasBegun() const { return !game_.tags.empty() || so_far_.moves > 0; }

  // pdn_prose.cc: telling words from moves.
  bool IsProse();
  bool BeginsNote(const Token& token, size_t next);
  bool BeginsSentence();
  bool ContinuesSentence();
  bool ResumesGame();
  Run RunAhead();
  void AcceptProse(const Token& token);
  void SettleDoubt();

  PdnLexer lexer_;
  int most_elements_ = kMostElements;
  std::deque<Token> ahead_;
  int games_ = 0;
  bool is_after_result_ = false;

  GameRecord game_;
  Progress so_far_;
  std::vector<OpenVariation> open_;
  std::optional<Sentence> sentence_;
};

}  // namespace crownhead::record
