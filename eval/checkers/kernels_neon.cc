#include "eval/checkers/kernels.h"

#ifdef __aarch64__

#include <arm_neon.h>

#include <array>
#include <cstddef>
#include <cstdint>

// It keeps to Armv8.0, which has no dot product of bytes, so that every Raspberry Pi runs it.
namespace crownhead::checkers {
namespace {

static_assert(kLargestSum == UINT8_MAX && Network::kHidden == 16 && Network::kLast == 32);

// Eight products, which are two groups of four.
CROWNHEAD_INLINE int32x2_t Products(const int16_t* sums) {
  const uint8x8_t one = vqmovun_s16(vld1q_s16(sums));
  const uint8x8_t other = vqmovun_s16(vld1q_s16(sums + Network::kProducts));
  return vreinterpret_s32_u8(vmovn_u16(vrshrq_n_u16(vmull_u8(one, other), kProductShift)));
}

// Four units, from their weighted inputs.
template <int kShift>
CROWNHEAD_INLINE int32x4_t Units(int32x4_t inputs, const int16_t* biases) {
  const int32x4_t units = vaddw_s16(vshrq_n_s32(inputs, kShift), vld1_s16(biases));
  return vminq_s32(vmaxq_s32(units, vdupq_n_s32(0)), vdupq_n_s32(kLargestUnit));
}

CROWNHEAD_INLINE std::array<int16_t, Network::kHidden> HiddenUnits(const Network::Head& head,
                                                                   const Network::Sums& sums) {
  // Each unit's sum is in two halves, side by side.
  int32x4_t halves[Network::kHidden / 2] = {};
  for (size_t group = 0; group < head.hidden_weights.size(); group += 2) {
    const int32x2_t products = Products(&sums[4 * group]);
    const int8x16_t first = vreinterpretq_s8_s32(vdupq_lane_s32(products, 0));
    const int8x16_t second = vreinterpretq_s8_s32(vdupq_lane_s32(products, 1));
    for (size_t unit = 0; unit < Network::kHidden; unit += 4) {
      const int8x16_t one = vld1q_s8(head.hidden_weights[group][unit].data());
      const int8x16_t next = vld1q_s8(head.hidden_weights[group + 1][unit].data());
      // Two products of seven bits, times their weights, fit sixteen bits.
      const int16x8_t low = vmlal_s8(vmull_s8(vget_low_s8(first), vget_low_s8(one)),
                                     vget_low_s8(second), vget_low_s8(next));
      const int16x8_t high = vmlal_high_s8(vmull_high_s8(first, one), second, next);
      halves[unit / 2] = vpadalq_s16(halves[unit / 2], low);
      halves[unit / 2 + 1] = vpadalq_s16(halves[unit / 2 + 1], high);
    }
  }
  std::array<int16_t, Network::kHidden> hidden;
  for (size_t unit = 0; unit < Network::kHidden; unit += 4) {
    const int32x4_t inputs = vpaddq_s32(halves[unit / 2], halves[unit / 2 + 1]);
    vst1_s16(&hidden[unit], vmovn_s32(Units<kHiddenShift>(inputs, &head.hidden_biases[unit])));
  }
  return hidden;
}

}  // namespace

int32_t RunVectorHead(const Network::Head& head, const Network::Sums& sums) {
  const std::array<int16_t, Network::kHidden> hidden = HiddenUnits(head, sums);
  int32x4_t output = vdupq_n_s32(0);
  for (size_t unit = 0; unit < Network::kLast; unit += 4) {
    int32x4_t inputs = vdupq_n_s32(0);
    for (size_t pair = 0; pair < head.last_weights.size(); ++pair) {
      const int16x4x2_t weights = vld2_s16(head.last_weights[pair][unit].data());
      inputs = vmlal_n_s16(inputs, weights.val[0], hidden[2 * pair]);
      inputs = vmlal_n_s16(inputs, weights.val[1], hidden[2 * pair + 1]);
    }
    output =
        vmlal_s16(output, vmovn_s32(Units<Network::kUnitBits>(inputs, &head.last_biases[unit])),
                  vld1_s16(&head.output_weights[unit]));
  }
  return vaddvq_s32(output);
}

}  // namespace crownhead::checkers

#endif  // __aarch64__
