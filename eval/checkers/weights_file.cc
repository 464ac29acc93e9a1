#include "eval/checkers/weights_file.h"

#include <cstddef>
#include <cstring>
#include <map>
#include <type_traits>

#include "absl/strings/str_cat.h"
#include "engine/base/bytes.h"
#include "engine/base/errors.h"
#include "eval/binary_weights.h"
#include "eval/checkers/embedded_weights.h"

namespace crownhead::checkers {
namespace {

constexpr size_t kBodyBytes = sizeof(Network) + 2 * sizeof(int16_t);

static_assert(std::has_unique_object_representations_v<Network> &&
              offsetof(Weights, spread) + sizeof(int16_t) == kBodyBytes);

std::string Heading(std::string_view game) { return absl::StrCat("crownhead-network 1 ", game); }

absl::StatusOr<std::unique_ptr<Weights>> ParseFile(std::string_view file, std::string_view game) {
  ASSIGN_OR_RETURN(const std::string_view body, WeightsIn(file, Heading(game), kBodyBytes));
  auto weights = std::make_unique<Weights>();
  std::memcpy(weights.get(), body.data(), kBodyBytes);
  if (weights->spread <= 0 || weights->even_win < 0) return BadInput("the weights are damaged");
  return weights;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Weights>> ParseWeights(std::string_view file,
                                                      std::string_view game) {
  if (const Weights* const borrowed = FindShippedWeights(file))
    return std::make_unique<Weights>(*borrowed);
  return ParseFile(file, game);
}

std::string FormatWeights(const Weights& weights, std::string_view game) {
  return WeightsFile(Heading(game), BytesOf(weights).substr(0, kBodyBytes));
}

const Weights* FindShippedWeights(std::string_view game) {
  static const auto kShipped = [] {
    std::map<std::string_view, std::unique_ptr<const Weights>> shipped;
    for (const EmbeddedFile& file : EmbeddedWeights()) {
      const std::string_view name = file.name.substr(0, file.name.rfind('.'));
      shipped[name] = ParseFile(file.bytes, name).value();
    }
    return shipped;
  }();
  const auto found = kShipped.find(game);
  return found == kShipped.end() ? nullptr : found->second.get();
}

}  // namespace crownhead::checkers
