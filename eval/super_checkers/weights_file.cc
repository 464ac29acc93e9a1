#include "eval/super_checkers/weights_file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <map>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "engine/base/bytes.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"
#include "eval/binary_weights.h"
#include "eval/super_checkers/embedded_weights.h"

namespace crownhead::super_checkers {
namespace {

using Numbers = std::array<float, sizeof(Network) / sizeof(float)>;

static_assert(std::has_unique_object_representations_v<BoardNetwork>);

constexpr std::string_view kBinaryMark = "crownhead-weights ";

std::string Heading(std::string_view game) { return absl::StrCat("// crownhead-weights 1 ", game); }
std::string BinaryHeading(std::string_view game) { return absl::StrCat(kBinaryMark, "3 ", game); }

// Its heads have no inputs for the surroundings, and nothing comes after them.
absl::StatusOr<Weights> ParseFormat2(std::string_view file, std::string_view heading) {
  using NarrowHead = BoardNetwork::HeadOf<BoardNetwork::kFirstTotal>;
  constexpr size_t kFront = offsetof(BoardNetwork, heads);
  ASSIGN_OR_RETURN(const std::string_view body,
                   WeightsIn(file, heading, kFront + BoardNetwork::kHeads * sizeof(NarrowHead)));
  auto network = std::make_shared<BoardNetwork>();
  std::memcpy(network.get(), body.data(), kFront);
  const auto widened = [](const auto& narrow) {
    BoardNetwork::Layer<BoardNetwork::kView> layer{.biases = narrow.biases};
    std::ranges::copy(narrow.weights, layer.weights.begin());
    return layer;
  };
  for (size_t at = kFront; BoardNetwork::Head& head : network->heads) {
    const auto old = FromBytes<NarrowHead>(body.substr(std::exchange(at, at + sizeof(NarrowHead))));
    head = {widened(old.hidden), old.last, old.strength, widened(old.context), old.rating};
  }
  return Weights{.board = std::move(network)};
}

absl::StatusOr<Weights> ParseBinary(std::string_view file, std::string_view game) {
  if (const std::string format2 = absl::StrCat(kBinaryMark, "2 "); file.starts_with(format2))
    return ParseFormat2(file, absl::StrCat(format2, game));
  auto network = std::make_shared<BoardNetwork>();
  ASSIGN_OR_RETURN(const std::string_view body,
                   WeightsIn(file, BinaryHeading(game), sizeof(BoardNetwork)));
  std::memcpy(network.get(), body.data(), body.size());
  return Weights{.board = std::move(network)};
}

}  // namespace

absl::StatusOr<Weights> ParseAnyWeights(std::string_view file, std::string_view game) {
  if (file.starts_with(kBinaryMark)) return ParseBinary(file, game);
  ASSIGN_OR_RETURN(const Network network, ParseWeights(file, game));
  return Weights{.counts = std::make_shared<Network>(network)};
}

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

std::string FormatWeights(const BoardNetwork& network, std::string_view game) {
  return WeightsFile(BinaryHeading(game), BytesOf(network));
}

std::string FormatWeights(const Network& network, std::string_view game) {
  constexpr int kPerLine = 8;
  std::string text = Heading(game);
  for (int count = 0; const float number : std::bit_cast<Numbers>(network)) {
    absl::StrAppendFormat(&text, "%c%.5f,", count++ % kPerLine == 0 ? '\n' : ' ', number);
  }
  return text + '\n';
}

const Weights& ShippedWeights(std::string_view game) {
  static const auto kShipped = [] {
    std::map<std::string_view, Weights> shipped;
    for (const EmbeddedFile& file : EmbeddedWeights()) {
      const std::string_view name = file.name.substr(0, file.name.rfind('.'));
      shipped[name] = ParseAnyWeights(file.bytes, name).value();
    }
    return shipped;
  }();
  return kShipped.at(game);
}

}  // namespace crownhead::super_checkers
