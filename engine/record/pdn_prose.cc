// The part of PdnReader that tells words from moves. A move in a sentence is not played. The game
// goes on at the end of the line, or at its next move number.

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/base/text.h"
#include "engine/record/pdn_reader.h"

namespace crownhead::record {
namespace {

using Kind = Token::Kind;

// After a move or before it, these show that it is only talked about.
constexpr std::string_view kWordsAfter =
    "is was are were would could might should may also instead";
constexpr std::string_view kWordsBefore = "is was or if not than after of";
// The number after one of these numbers no move.
constexpr std::string_view kNumberedThings = "game no problem round page diagram variation note";
// These are said of the move before them, and no sentence follows.
constexpr std::string_view kMarks = "best forced only";
// So many moves may stand before the first word of a sentence.
constexpr int kMostMovesAsSubject = 3;

bool IsOneOf(std::string_view words, std::string_view word) {
  return HasWord(words, absl::AsciiStrToLower(Trimmed(word, ".,;")));
}

// It has two letters, of any script. The characters that begin with 0xe2 are signs and arrows.
bool IsWord(const Token& token) {
  const auto starts_letter = [](unsigned char c) {
    return absl::ascii_isalpha(c) || (c >= 0xc3 && c != 0xe2);
  };
  return token.kind == Kind::kProse && std::ranges::count_if(token.text, starts_letter) > 1 &&
         !IsOneOf(kMarks, token.text);
}

bool IsPunctuation(const Token& token) {
  return token.kind == Kind::kMoveNumber && token.text.empty();
}

}  // namespace

// Of the token ahead.
bool PdnReader::IsProse() {
  const Token& token = Peek();
  if (sentence_.has_value() && token.starts_line && open_.empty()) {
    // A paragraph goes on while its lines have words.
    const Run run = RunAhead();
    const bool has_words =
        run.word != nullptr && run.moves <= (sentence_->is_heading ? 0 : kMostMovesAsSubject);
    const bool goes_on = !token.follows_blank_line && !IsNextNumber(0) && token.number != 1 &&
                         !BeginsNote(token, 1) &&
                         (sentence_->brackets > 0 || (sentence_->starts_line && has_words));
    if (!goes_on) sentence_.reset();
  }
  if (token.kind == Kind::kProse || BeginsNote(token, 1)) return true;
  return sentence_.has_value() && sentence_->has_words ? ContinuesSentence() : BeginsSentence();
}

// Books put their notes below the game, each after its letter. `next` is the token after this one.
bool PdnReader::BeginsNote(const Token& token, size_t next) {
  if (!token.starts_line || token.ends_line || !open_.empty()) return false;
  if (so_far_.moves > 0 ? !token.follows_blank_line && !so_far_.paragraph
                        : games_ == 0 || HasBegun())
    return false;
  const Token& label = token.kind == Kind::kOpen ? Peek(next) : token;
  const std::string_view letter = Trimmed(label.text, ".:");
  if (label.kind != Kind::kProse) return false;
  if (IsOneOf("note variation var or", letter)) return true;
  return letter.size() == 1 && absl::ascii_isalpha(letter[0]) &&
         (label.text.size() > 1 || Peek(next + (&label == &token ? 0 : 1)).kind == Kind::kClose);
}

bool PdnReader::BeginsSentence() {
  const Token& token = Peek();
  const bool opens_variation = !open_.empty() && Line().empty();
  if (token.kind == Kind::kStrength)
    return Line().empty() || Line().back().kind != Element::Kind::kMove ||
           !Line().back().strength.empty();
  if (token.kind == Kind::kBareNumber && token.starts_line && token.ends_line) {
    // The number of a page, or of a game.
    if (HasBegun())
      return token.follows_blank_line && game_.is_numbered && Peek(1).kind != Kind::kBareNumber;
    return Peek(1).kind == Kind::kTag || Peek(1).kind == Kind::kMoveNumber;
  }
  if (token.kind == Kind::kBareNumber) {
    return !token.ends_line &&
           (Peek(1).kind == Kind::kProse ||
            (opens_variation && Peek(1).kind != Kind::kMove && Peek(1).kind != Kind::kBareNumber));
  }
  if (token.kind != Kind::kMove && token.number == 0) return false;
  const bool is_one_too_many = open_.empty() && token.kind == Kind::kMove && so_far_.number > 0 &&
                               so_far_.moves_in_round == 2;
  if (!token.starts_line && !opens_variation && !is_one_too_many) return false;

  const auto [moves, numbers, word] = RunAhead();
  if (word == nullptr || moves > kMostMovesAsSubject) return false;
  if (moves == 0 || (!HasBegun() && numbers == 0 && moves == 1)) return true;
  return (numbers == 0 || (!HasBegun() && moves < 3)) && IsOneOf(kWordsAfter, word->text);
}

bool PdnReader::ContinuesSentence() {
  const Token& token = Peek();
  switch (token.kind) {
    case Kind::kOpen:
      return sentence_->brackets > 0 || so_far_.moves == 0 ||
             (Peek(1).kind != Kind::kMove && Peek(1).kind != Kind::kMoveNumber);
    case Kind::kClose:
      return sentence_->brackets > 0 || open_.empty();
    case Kind::kResult:
      // "Smith - Jones 1-0" is not about the moves above it, as "Black resigned 0-1" is.
      if (sentence_->starts_line && open_.empty() && token.text != "*" && !sentence_->has_moves &&
          sentence_->length >= (sentence_->is_heading ? 3 : 7) &&
          (sentence_->is_heading || so_far_.paragraph))
        return true;
      return (!open_.empty() && !token.ends_line) ||
             (sentence_->brackets > 0 && !token.ends_line) ||
             (!token.ends_line && IsWord(Peek(1)) && absl::ascii_islower(Peek(1).text[0]));
    case Kind::kMove:
    case Kind::kMoveNumber:
      return !open_.empty() || (sentence_->brackets > 0 && !token.starts_line) ||
             IsPunctuation(token) || !ResumesGame();
    case Kind::kBareNumber:
    case Kind::kStrength:
    case Kind::kGlyph:
      return true;
    default:
      return false;
  }
}

// Of a move or move number that follows words.
bool PdnReader::ResumesGame() {
  const Token& token = Peek();
  const bool is_move = token.kind == Kind::kMove;
  if ((sentence_->is_note && !IsNextNumber(0)) || IsOneOf(kWordsBefore, sentence_->last) ||
      (!is_move && IsOneOf(kNumberedThings, sentence_->last)))
    return false;
  if (is_move && so_far_.number > 0) return so_far_.moves_in_round == 1 && IsNextNumber(1);

  const auto [moves, numbers, word] = RunAhead();
  if (moves == 0 || (word != nullptr && IsOneOf(kWordsAfter, word->text))) return false;
  if (!is_move && so_far_.number > 0) {
    if (token.is_mid_round) return token.number == so_far_.number && so_far_.moves_in_round == 1;
    if (token.number > 1) return IsNextNumber(0);
  }
  if (!is_move && token.number != 1) return false;

  // A game may begin on the line of its heading.
  constexpr int kMovesOfNoSentence = 6;
  const bool has_colon = sentence_->last.ends_with(':');
  const bool follows_heading = word == nullptr && !sentence_->has_moves &&
                               (has_colon || (sentence_->is_heading && (!is_move || moves > 1)));
  if (so_far_.moves > 0)
    return follows_heading && sentence_->starts_line && game_.tags.empty() &&
           (!is_move || so_far_.is_after_heading);
  return follows_heading || (!is_move && !game_.tags.empty()) ||
         (moves >= kMovesOfNoSentence && !sentence_->has_moves &&
          (word == nullptr || !absl::ascii_islower(word->text[0])));
}

PdnReader::Run PdnReader::RunAhead() {
  constexpr size_t kFurthest = 32;
  Run run;
  for (size_t i = 0; i < kFurthest; ++i) {
    const Token& token = Peek(i);
    if (IsWord(token)) run.word = &token;
    run.moves += token.kind == Kind::kMove;
    run.numbers += token.kind == Kind::kMoveNumber && token.number > 0;
    const bool goes_on = token.kind == Kind::kMove || token.kind == Kind::kMoveNumber ||
                         token.kind == Kind::kStrength;
    if (!goes_on || token.ends_line) break;
  }
  return run;
}

void PdnReader::AcceptProse(const Token& token) {
  if (sentence_.has_value()) {
    if (Line().back().text.size() > kLongestText)
      return Fail(token.line, absl::StrCat("a comment is longer than ", kLongestText >> 20, " MB"));
    absl::StrAppend(&Line().back().text, token.follows_space ? " " : "", token.written);
  } else {
    const bool is_note = BeginsNote(token, 0);
    const bool is_set_apart =
        token.follows_blank_line || (token.starts_line && IsOneOf("game problem", token.text));
    if (is_set_apart && open_.empty() && !so_far_.paragraph) so_far_.paragraph = game_.body.size();
    if (so_far_.moves > 0 && !so_far_.paragraph.has_value())
      game_.Warn(token.line,
                 absl::StrCat("the words from ", Quote(token.written), " are read as a comment"));
    Accept({.kind = Kind::kComment, .text = token.written, .line = token.line});
    if (so_far_.elements > most_elements_) return;
    sentence_ = {.starts_line = token.starts_line,
                 .has_words = is_note,
                 .is_heading = token.starts_line,
                 .is_note = is_note};
  }
  Sentence& sentence = *sentence_;
  sentence.has_words |= IsWord(token) || token.kind == Kind::kMove || token.number > 0;
  sentence.is_heading &=
      !IsWord(token) || !absl::ascii_islower(token.text[0]) || token.text.size() < 3;
  sentence.brackets =
      std::max(0, sentence.brackets + (token.kind == Kind::kOpen) - (token.kind == Kind::kClose));
  sentence.length += token.number > 0 ? 2 : 1;
  sentence.last = token.written;
  if (token.kind == Kind::kMove && absl::ascii_isdigit(token.text[0]) &&
      !std::exchange(sentence.has_moves, true))
    game_.Warn(token.line, absl::StrCat("the move ", Quote(token.text),
                                        " is among words, so it is not played"));
}

// If the game gives that number again, or only now begins, the moves in doubt were not its own.
void PdnReader::SettleDoubt() {
  const Token& token = Peek();
  if (!so_far_.doubt.has_value()) return;
  const Doubt doubt = *so_far_.doubt;
  const bool is_again = token.kind == Kind::kMoveNumber && !token.is_mid_round &&
                        token.number == std::max(doubt.number, 1);
  if (!is_again && (token.kind != Kind::kTag || doubt.moves_before > 0)) {
    if (token.kind == Kind::kMove && token.line != doubt.line) so_far_.doubt.reset();
    return;
  }
  so_far_.doubt.reset();
  if (doubt.index == game_.body.size()) return;
  game_.Warn(doubt.line, absl::StrCat("the move ", Quote(game_.body[doubt.index].text),
                                      " is among words, so it is not played"));
  for (size_t i = doubt.index; i < game_.body.size(); ++i)
    absl::StrAppend(&game_.body[doubt.index - 1].text, " ", game_.body[i].text,
                    game_.body[i].strength);
  game_.body.resize(doubt.index);
  so_far_ = {.moves = doubt.moves_before,
             .elements = so_far_.elements,
             .number = std::max(doubt.number - 1, 0)};
  sentence_.reset();
}

}  // namespace crownhead::record
