#include "eval/checkers/kernels.h"

#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace crownhead::checkers {
namespace {

static_assert(Network::kProducts / 4 == 64 && Network::kHidden == 16 && Network::kLast == 32);

CROWNHEAD_INLINE v128_t Clipped(v128_t values, int16_t largest) {
  return wasm_i16x8_max(wasm_i16x8_min(values, wasm_i16x8_splat(largest)), wasm_i16x8_splat(0));
}

// Eight products.
CROWNHEAD_INLINE v128_t Products(const int16_t* sums) {
  const v128_t whole =
      wasm_i16x8_mul(Clipped(wasm_v128_load(sums), kLargestSum),
                     Clipped(wasm_v128_load(sums + Network::kProducts), kLargestSum));
  return wasm_u16x8_shr(wasm_i16x8_add(whole, wasm_i16x8_splat(1 << (kProductShift - 1))),
                        kProductShift);
}

// Eight units, from their weighted inputs.
CROWNHEAD_INLINE v128_t Units(v128_t low, v128_t high, int shift, const int16_t* biases) {
  low = wasm_i32x4_add(wasm_i32x4_shr(low, shift), wasm_i32x4_load16x4(biases));
  high = wasm_i32x4_add(wasm_i32x4_shr(high, shift), wasm_i32x4_load16x4(biases + 4));
  return Clipped(wasm_i16x8_narrow_i32x4(low, high), kLargestUnit);
}

CROWNHEAD_INLINE v128_t AddPairs(v128_t low, v128_t high) {
  return wasm_i32x4_add(wasm_i32x4_shuffle(low, high, 0, 2, 4, 6),
                        wasm_i32x4_shuffle(low, high, 1, 3, 5, 7));
}

// Nothing here multiplies bytes, so a group costs four times what it does with AVX2. But many
// groups are all zeros, and are passed over.
CROWNHEAD_INLINE void HiddenUnits(const Network::Head& head, const Network::Sums& sums,
                                  int16_t* hidden) {
  alignas(16) std::array<int16_t, Network::kProducts> products;
  uint64_t groups = 0;
#pragma unroll
  for (size_t i = 0; i < products.size(); i += 16) {
    const v128_t low = Products(&sums[i]);
    const v128_t high = Products(&sums[i + 8]);
    wasm_v128_store(&products[i], low);
    wasm_v128_store(&products[i + 8], high);
    const v128_t any = wasm_i32x4_gt(wasm_u8x16_narrow_i16x8(low, high), wasm_i32x4_splat(0));
    groups |= uint64_t{wasm_i32x4_bitmask(any)} << i / 4;
  }
  // Each unit's sum is in two halves, side by side.
  v128_t halves[Network::kHidden / 2] = {};
  for (; groups != 0; groups &= groups - 1) {
    const int group = std::countr_zero(groups);
    const v128_t four = wasm_v128_load64_splat(&products[4 * group]);
    for (size_t pair = 0; pair < std::size(halves); ++pair) {
      const v128_t weights = wasm_i16x8_load8x8(&head.hidden_weights[group][2 * pair]);
      halves[pair] = wasm_i32x4_add(halves[pair], wasm_i32x4_dot_i16x8(four, weights));
    }
  }
  for (size_t unit = 0; unit < Network::kHidden; unit += 8) {
    const v128_t* const of = &halves[unit / 2];
    wasm_v128_store(hidden + unit, Units(AddPairs(of[0], of[1]), AddPairs(of[2], of[3]),
                                         kHiddenShift, &head.hidden_biases[unit]));
  }
}

}  // namespace

int32_t RunVectorHead(const Network::Head& head, const Network::Sums& sums) {
  alignas(16) std::array<int16_t, Network::kHidden> hidden;
  HiddenUnits(head, sums, hidden.data());
  v128_t inputs[Network::kLast / 4] = {};
  for (size_t pair = 0; pair < head.last_weights.size(); ++pair) {
    const v128_t two = wasm_v128_load32_splat(&hidden[2 * pair]);
    for (size_t four = 0; four < std::size(inputs); ++four) {
      const v128_t weights = wasm_v128_load(&head.last_weights[pair][4 * four]);
      inputs[four] = wasm_i32x4_add(inputs[four], wasm_i32x4_dot_i16x8(two, weights));
    }
  }
  v128_t output = wasm_i32x4_splat(0);
  for (size_t unit = 0; unit < Network::kLast; unit += 8) {
    const v128_t units =
        Units(inputs[unit / 4], inputs[unit / 4 + 1], Network::kUnitBits, &head.last_biases[unit]);
    output = wasm_i32x4_add(
        output, wasm_i32x4_dot_i16x8(units, wasm_v128_load(&head.output_weights[unit])));
  }
  const v128_t two = AddPairs(output, output);
  return wasm_i32x4_extract_lane(two, 0) + wasm_i32x4_extract_lane(two, 1);
}

}  // namespace crownhead::checkers

#endif  // __wasm_simd128__
