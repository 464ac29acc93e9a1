#include "eval/checkers/kernels.h"

#include <algorithm>
#include <array>

namespace crownhead::checkers {

int32_t RunHead(const Network::Head& head, const Network::Sums& sums) {
  const auto clipped = [&sums](int i) { return std::clamp<int>(sums[i], 0, kLargestSum); };
  std::array<int32_t, Network::kHidden> hidden{};
  for (int i = 0; i < Network::kProducts; ++i) {
    const int product =
        (clipped(i) * clipped(i + Network::kProducts) + (1 << (kProductShift - 1))) >>
        kProductShift;
    if (product == 0) continue;
    for (int unit = 0; unit < Network::kHidden; ++unit)
      hidden[unit] += product * head.hidden_weights[i / 4][unit][i % 4];
  }

  std::array<int32_t, Network::kLast> last{};
  for (int i = 0; i < Network::kHidden; ++i) {
    const int value =
        std::clamp((hidden[i] >> kHiddenShift) + head.hidden_biases[i], 0, kLargestUnit);
    if (value == 0) continue;
    for (int unit = 0; unit < Network::kLast; ++unit)
      last[unit] += value * head.last_weights[i / 2][unit][i % 2];
  }

  int32_t output = 0;
  for (int i = 0; i < Network::kLast; ++i) {
    output += std::clamp((last[i] >> Network::kUnitBits) + head.last_biases[i], 0, kLargestUnit) *
              head.output_weights[i];
  }
  return output;
}

}  // namespace crownhead::checkers
