#include "engine/record/pdn_writer.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <string_view>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/text.h"

namespace crownhead::record {
namespace {

constexpr size_t kWidth = 79;

bool HasBalancedBrackets(std::string_view text) {
  int depth = 0;
  for (const char c : text) {
    depth += (c == '(') - (c == ')');
    if (depth < 0) return false;
  }
  return depth == 0;
}

// Where the first result that has a space on each side begins.
size_t FindResult(std::string_view text) {
  constexpr std::string_view kSpace = " \n|[]";
  for (size_t start = text.find_first_of(kSpace); start != std::string_view::npos;) {
    const size_t end = text.find_first_of(kSpace, ++start);
    if (end != std::string_view::npos &&
        HasWord("* 1-0 0-1 2-0 0-2 1-1 0-0 1/2-1/2", text.substr(start, end - start)))
      return start;
    start = end;
  }
  return std::string_view::npos;
}

class BodyWriter {
 public:
  explicit BodyWriter(std::string& text) : text_(text), line_start_(text.size()) {}

  void Write(std::span<const Element> elements, bool is_variation) {
    const Element* last_move = nullptr;
    size_t continuations = 0;
    bool has_closed = false;  // Whether this variation has had a ')' since it last opened.
    bool needs_number = true;
    for (const Element& element : elements) {
      switch (element.kind) {
        case Element::Kind::kMove:
          if (has_closed && is_variation) {
            Word(absl::StrCat("({", kContinued, "}"));
            if (last_move != nullptr) Word(Number(*last_move) + last_move->text);
            needs_number = last_move == nullptr;
            ++continuations;
          }
          // In the main line, pydraughts takes "1..." for the start of a round.
          Word(absl::StrCat(
              element.opens_round || (needs_number && is_variation) ? Number(element) : "",
              element.text, element.strength));
          has_closed = element.strength.ends_with(')');
          last_move = &element;
          break;
        case Element::Kind::kComment:
        case Element::Kind::kLineComment:
          Comment(element.text, is_variation);
          break;
        case Element::Kind::kGlyph:
          Word(element.text);
          continue;
        case Element::Kind::kSetUp:
          Word(absl::StrCat("/FEN \"", element.text, "\"/"));
          break;
        case Element::Kind::kVariation:
          // As in "(resign)". It would be read back as these comments.
          if (std::ranges::count(element.variation, Element::Kind::kComment, &Element::kind) ==
              std::ssize(element.variation)) {
            for (const Element& comment : element.variation) Comment(comment.text, is_variation);
            break;
          }
          Word("(");
          Write(element.variation, /*is_variation=*/true);
          text_ += ')';
          has_closed = true;
          break;
      }
      needs_number = element.kind != Element::Kind::kMove;
    }
    text_.append(continuations, ')');
  }

  void Word(std::string_view word) {
    if (text_.size() > line_start_ && text_.back() != '(') {
      const bool is_full = text_.size() - line_start_ + 1 + word.size() > kWidth;
      text_ += is_full ? '\n' : ' ';
      if (is_full) line_start_ = text_.size();
    }
    text_ += word;
    if (const size_t end = word.rfind('\n'); end != std::string_view::npos)
      line_start_ = text_.size() - word.size() + end + 1;
  }

 private:
  static std::string Number(const Element& move) {
    return absl::StrCat(move.round, move.opens_round ? ". " : "... ");
  }

  // PDN has no way to escape a brace, and both programs find brackets, tags and results in
  // comments.
  void Comment(std::string_view original, bool is_in_variation) {
    std::string text = absl::StrReplaceAll(WithoutControls(original), {{"{", "("}, {"}", ")"}});
    if (is_in_variation || !HasBalancedBrackets(text) || FindResult(text) != std::string_view::npos)
      absl::StrReplaceAll({{"(", "["}, {")", "]"}}, &text);
    for (char& c : text) {
      has_square_bracket_ |= c == '[';
      if (has_square_bracket_ && c == '"') c = '\'';
    }
    const auto put = [&](std::string_view piece) {
      Word(absl::StrCat("{", piece, is_in_variation && piece == kContinued ? ".}" : "}"));
    };
    std::string_view rest = text;
    for (size_t result = FindResult(rest); result != std::string_view::npos;
         result = FindResult(rest)) {
      const std::string_view before = rest.substr(0, result - (rest[result - 1] == ' ' ? 1 : 0));
      put(before);
      rest.remove_prefix(result);
    }
    put(rest);
  }

  std::string& text_;
  size_t line_start_;
  bool has_square_bracket_ = false;
};

}  // namespace

std::string FormatPdn(const GameRecord& game) {
  std::string text;
  for (const Tag& tag : game.tags) {
    absl::StrAppend(&text, "[", tag.name, " \"",
                    absl::StrReplaceAll(WithoutControls(tag.value),
                                        {{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", " "}}),
                    "\"]\n");
  }
  if (std::ranges::count_if(text, [](char c) { return absl::StrContains("\"\x93\x94", c); }) % 2 !=
      0)
    absl::StrAppend(&text, "[", kPaddingTag, " \"", kPadding, "\"]\n");
  if (!game.tags.empty()) text += '\n';
  BodyWriter writer(text);
  writer.Write(game.body, /*is_variation=*/false);
  writer.Word("*");
  return text + "\n\n";
}

}  // namespace crownhead::record
