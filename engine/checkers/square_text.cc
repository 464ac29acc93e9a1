#include "engine/checkers/square_text.h"

#include "absl/strings/numbers.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "engine/checkers/board.h"

namespace crownhead::checkers {

absl::StatusOr<int> ConsumeSquare(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  if (digits.empty()) {
    return text.empty() ? BadInput("a square's number is missing at the end")
                        : BadInput("expected a square from 1 to 32 at ", Quote(text));
  }
  int number = 0;
  if (!absl::SimpleAtoi(digits, &number) || number < 1 || number > kSquares) {
    return BadInput("square ", digits.size() < 10 ? digits : Quote(digits),
                    " is off the board, which has squares 1 to 32");
  }
  text.remove_prefix(digits.size());
  return number;
}

}  // namespace crownhead::checkers
