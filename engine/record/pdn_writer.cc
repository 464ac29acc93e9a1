#include "engine/record/pdn_writer.h"

#include <cstddef>
#include <span>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace crownhead::record {
namespace {

constexpr size_t kWidth = 79;

class BodyWriter {
 public:
  explicit BodyWriter(std::string& text) : text_(text), line_start_(text.size()) {}

  void Write(std::span<const Element> elements) {
    bool needs_number = true;
    for (const Element& element : elements) {
      switch (element.kind) {
        case Element::Kind::kMove:
          Word(absl::StrCat(element.opens_round || needs_number
                                ? absl::StrCat(element.round, element.opens_round ? ". " : "... ")
                                : "",
                            element.text, element.strength));
          break;
        case Element::Kind::kComment:
          Word(absl::StrCat("{", element.text, "}"));
          break;
        case Element::Kind::kLineComment:
          if (text_.size() > line_start_) EndLine();
          absl::StrAppend(&text_, "% ", element.text);
          EndLine();
          break;
        case Element::Kind::kGlyph:
          Word(element.text);
          continue;
        case Element::Kind::kSetUp:
          Word(absl::StrCat("/FEN \"", element.text, "\"/"));
          break;
        case Element::Kind::kVariation:
          Word("(");
          Write(element.variation);
          text_ += ')';
          break;
      }
      needs_number = element.kind != Element::Kind::kMove;
    }
  }

  void Word(std::string_view word) {
    if (text_.size() > line_start_ && text_.back() != '(') {
      text_.size() - line_start_ + 1 + word.size() > kWidth ? EndLine() : text_.push_back(' ');
    }
    text_ += word;
  }

 private:
  void EndLine() {
    text_ += '\n';
    line_start_ = text_.size();
  }

  std::string& text_;
  size_t line_start_;
};

}  // namespace

std::string FormatPdn(const GameRecord& game) {
  std::string text;
  for (const Tag& tag : game.tags) {
    absl::StrAppend(
        &text, "[", tag.name, " \"",
        absl::StrReplaceAll(tag.value, {{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", " "}, {"\r", " "}}),
        "\"]\n");
  }
  if (!game.tags.empty()) text += '\n';
  BodyWriter writer(text);
  writer.Write(game.body);
  writer.Word("*");
  return text + "\n\n";
}

}  // namespace crownhead::record
