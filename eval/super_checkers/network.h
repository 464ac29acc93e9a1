// The network in weights of format 1, which sees only the counts of a Survey.

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "engine/super_checkers/game.h"
#include "eval/evaluator.h"
#include "eval/super_checkers/features.h"
#include "eval/super_checkers/softmax.h"

namespace crownhead::super_checkers {

inline constexpr int kHiddenUnits = 32;

// One small network serves all four seats. It turns a player's Features into a strength, and a
// side's share is in proportion to the exponential of its players' strengths.
//
// The fields are in the order of the weights files.
struct alignas(32) Network {
  using Layer = std::array<float, kHiddenUnits>;

  std::array<Layer, kFeatures> inputs;
  Layer biases;
  Layer outputs;

  // Each lane adds in the same order on every processor, so all give the same result.
  CROWNHEAD_INLINE float Strength(const Features& features) const {
    using Lanes = float __attribute__((vector_size(32)));
    constexpr int kVectors = sizeof(Layer) / sizeof(Lanes);
    const auto lanes = [](const Layer& layer) {
      return reinterpret_cast<const Lanes*>(layer.data());
    };

    // Unrolled, these stay in registers even in a build for size.
    Lanes hidden[kVectors];
#pragma GCC unroll 4
    for (int i = 0; i < kVectors; ++i) hidden[i] = lanes(biases)[i];
    for (uint64_t rest = NonZero(features); rest != 0; rest &= rest - 1) {
      const int feature = std::countr_zero(rest);
      const float value = features[feature];
#pragma GCC unroll 4
      for (int i = 0; i < kVectors; ++i) hidden[i] += lanes(inputs[feature])[i] * value;
    }
    Lanes sum{};
#pragma GCC unroll 4
    for (int i = 0; i < kVectors; ++i)
      sum += (hidden[i] > 0 ? hidden[i] : Lanes{}) * lanes(outputs)[i];
    return ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
  }
};

// Those of version 0.1.0, which training starts from and is measured against.
const Network& ShippedNetwork(SoloRules);
const Network& ShippedNetwork(PartnerRules);

template <class Rules>
class NetworkEvaluator {
 public:
  using G = SuperCheckers<Rules>;

  // The network must outlive the evaluator.
  explicit NetworkEvaluator(const Network& network = ShippedNetwork(Rules()))
      : network_(&network) {}

  CROWNHEAD_INLINE Shares<G> Evaluate(const Position<Rules>& position) const {
    const Survey<Rules> survey(position);
    Strengths<G> strengths{};
    Strengths<G> present{};
    // Unrolled, each seat's shifts and masks are constants.
#pragma GCC unroll 4
    for (Player player = 0; player < kPlayers; ++player) {
      if (position.pieces(player) == 0) continue;
      strengths[SideOf<G>(player)] += network_->Strength(survey.Describe(player));
      present[SideOf<G>(player)] = 1;
    }
    return Softmax<G>(strengths, present);
  }

 private:
  const Network* network_;
};

}  // namespace crownhead::super_checkers
