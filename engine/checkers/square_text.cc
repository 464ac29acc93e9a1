#include "engine/checkers/square_text.h"

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::checkers {
namespace {

std::string_view LeadingDigits(std::string_view text) {
  return text.substr(0, text.find_first_not_of("0123456789"));
}

absl::StatusOr<int> ConsumeLettered(std::string_view& text, Style style) {
  if (text.empty()) return BadInput("a square is missing at the end");
  const std::string_view name = text.substr(0, 1 + LeadingDigits(text.substr(1)).size());
  if (name.size() == 1 || !absl::ascii_isalpha(name[0]))
    return BadInput("expected a square from a1 to h8 at ", Quote(text));
  const int file = absl::ascii_tolower(name[0]) - 'a';
  const int rank = name[1] - '1';
  if (name.size() > 2 || file >= kRows || rank < 0 || rank >= kRows)
    return BadInput("square ", Quote(name), " is off the board, which runs from a1 to h8");
  if ((file + rank) % 2 != 0) return BadInput(name, " is a light square, and play is on the dark");
  text.remove_prefix(name.size());
  return style.SquareAt(4 * rank + file / 2);
}

}  // namespace

std::string Style::Name(Square square) const {
  if (!is_lettered) return absl::StrCat(int{square});
  return {static_cast<char>('a' + Column(square)), static_cast<char>('8' - Row(square))};
}

absl::StatusOr<int> ConsumeSquare(std::string_view& text, Style style) {
  const std::string_view digits = LeadingDigits(text);
  if (digits.empty()) {
    if (style.is_lettered) return ConsumeLettered(text, style);
    return text.empty() ? BadInput("a square's number is missing at the end")
                        : BadInput("expected a square from 1 to 32 at ", Quote(text));
  }
  int number = 0;
  if (!absl::SimpleAtoi(digits, &number) || number < 1 || number > kSquares) {
    return BadInput("square ", digits.size() < 10 ? digits : Quote(digits),
                    " is off the board, which has squares 1 to 32");
  }
  text.remove_prefix(digits.size());
  return style.InDiagram(number);
}

}  // namespace crownhead::checkers
