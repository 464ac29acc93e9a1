#include "eval/super_checkers/weights_file.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::super_checkers {
namespace {

using Numbers = std::array<float, sizeof(Network) / sizeof(float)>;

std::string Heading(std::string_view game) { return absl::StrCat("// crownhead-weights 1 ", game); }

}  // namespace

absl::StatusOr<Network> ParseWeights(std::string_view text, std::string_view game) {
  const std::string plain = NormalizeTyped(text);
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(plain, absl::MaxSplits(absl::ByAnyChar("\r\n"), 1));
  if (absl::StripAsciiWhitespace(parts.first) != Heading(game)) {
    return BadInput("weights for this game start with '", Heading(game), "', not ",
                    Quote(parts.first));
  }
  const std::vector<std::string_view> words =
      absl::StrSplit(parts.second, absl::ByAnyChar(", \t\r\n"), absl::SkipEmpty());
  Numbers numbers{};
  if (words.size() != numbers.size() || !plain.ends_with(',')) {
    return BadInput("there should be ", numbers.size(),
                    " weights, each followed by a comma, and there are ", words.size());
  }
  for (size_t i = 0; i < numbers.size(); ++i) {
    constexpr float kLargest = 1e6;
    if (!absl::SimpleAtof(words[i], &numbers[i]) || !(std::abs(numbers[i]) < kLargest)) {
      return BadInput(Quote(words[i]), " is not a weight");
    }
  }
  return std::bit_cast<Network>(numbers);
}

std::string FormatWeights(const Network& network, std::string_view game) {
  constexpr int kPerLine = 8;
  std::string text = Heading(game);
  for (int count = 0; const float number : std::bit_cast<Numbers>(network)) {
    absl::StrAppendFormat(&text, "%c%.5f,", count++ % kPerLine == 0 ? '\n' : ' ', number);
  }
  return text + '\n';
}

}  // namespace crownhead::super_checkers
