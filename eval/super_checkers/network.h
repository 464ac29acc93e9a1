// The evaluation of Super Checkers, fitted to self-play by //tools/train.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/game.h"
#include "engine/super_checkers/game.h"
#include "eval/evaluator.h"
#include "eval/exponential.h"
#include "eval/super_checkers/features.h"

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

// The networks that ship with the program.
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
    Strengths strengths{};
    Strengths present{};
    // Unrolled, each seat's shifts and masks are constants.
#pragma GCC unroll 4
    for (Player player = 0; player < kPlayers; ++player) {
      if (position.pieces(player) == 0) continue;
      strengths[SideOf<G>(player)] += network_->Strength(survey.Describe(player));
      present[SideOf<G>(player)] = 1;
    }
    return Divide(strengths, present);
  }

 private:
  using Strengths = std::array<float, G::kSides>;

  // A softmax, in which each side that is present gets at least 1.
  CROWNHEAD_INLINE static Shares<G> Divide(const Strengths& strengths, const Strengths& present) {
    int leader = -1;
    for (int side = 0; side < G::kSides; ++side) {
      if (present[side] != 0 && (leader < 0 || strengths[side] > strengths[leader])) leader = side;
    }
    Strengths weights;
    float total = 0;
    for (int side = 0; side < G::kSides; ++side) {
      total += weights[side] =
          present[side] * Exp(std::min(strengths[side] - strengths[leader], 0.0F));
    }
    Shares<G> shares;
    int left = kWholeShare;
    for (int side = 0; side < G::kSides; ++side) {
      shares[side] = static_cast<int16_t>(present[side] +
                                          weights[side] * ((kWholeShare - 2 * G::kSides) / total));
      left -= shares[side];
    }
    shares[leader] = static_cast<int16_t>(shares[leader] + left);
    return shares;
  }

  const Network* network_;
};

}  // namespace crownhead::super_checkers
