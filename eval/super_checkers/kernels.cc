#include "eval/super_checkers/kernels.h"

#include <bit>
#include <cstddef>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace crownhead::super_checkers {

void Weigh(const int16_t* inputs, std::span<const PairWeights> weights, WeightedSums& sums) {
  std::array<uint32_t, kUnits> totals{};
  for (const PairWeights& pair : weights) {
    for (int unit = 0; unit < kUnits; ++unit)
      totals[unit] += inputs[0] * pair[unit][0] + inputs[1] * pair[unit][1];
    inputs += 2;
  }
  sums = std::bit_cast<WeightedSums>(totals);
}

#ifdef CROWNHEAD_VECTOR_WEIGH
namespace {

using Lanes = uint32_t __attribute__((vector_size(kHasCpuLevels ? 32 : 16)));

// In each lane, the products of its two halves, added up.
// NOLINTBEGIN(portability-simd-intrinsics): Weigh is the portable form.
[[CROWNHEAD_TARGET("avx2")]] CROWNHEAD_INLINE Lanes MultiplyPairs(Lanes a, Lanes b) {
#if defined(__x86_64__)
  return Lanes(_mm256_madd_epi16(__m256i(a), __m256i(b)));
#elif defined(__aarch64__)
  const auto x = int16x8_t(a);
  const auto y = int16x8_t(b);
  return Lanes(vpaddq_s32(vmull_s16(vget_low_s16(x), vget_low_s16(y)), vmull_high_s16(x, y)));
#else
  return Lanes(wasm_i32x4_dot_i16x8(v128_t(a), v128_t(b)));
#endif
}
// NOLINTEND(portability-simd-intrinsics)

}  // namespace

[[CROWNHEAD_TARGET("avx2")]] void WeighVectors(const int16_t* inputs,
                                               std::span<const PairWeights> weights,
                                               WeightedSums& sums) {
  constexpr size_t kVectors = sizeof(sums) / sizeof(Lanes);
  Lanes totals[kVectors] = {};
#pragma GCC unroll 4
  for (const PairWeights& pair : weights) {
    uint32_t two = 0;
    std::memcpy(&two, inputs, sizeof(two));
    inputs += 2;
#pragma GCC unroll 8
    for (size_t i = 0; i < kVectors; ++i) {
      Lanes some;
      std::memcpy(&some, &pair[i * kUnits / kVectors], sizeof(some));
      totals[i] += MultiplyPairs(Lanes{} + two, some);
    }
  }
  std::memcpy(sums.data(), totals, sizeof(sums));
}
#endif

#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics): Weigh is the portable form.
[[CROWNHEAD_TARGET("avx512bw,avx512vnni")]] void WeighAvx512(const int16_t* inputs,
                                                             std::span<const PairWeights> weights,
                                                             WeightedSums& sums) {
  // Each total waits for its last addition, so several are kept going.
  constexpr size_t kChains = 4;
  constexpr size_t kHalf = kUnits / 2;
  __m512i totals[kChains][2] = {};
  for (size_t first = 0; first < weights.size(); first += kChains) {
#pragma GCC unroll 4
    for (size_t chain = 0; chain < kChains; ++chain) {
      const __m512i two = _mm512_broadcastd_epi32(_mm_loadu_si32(&inputs[2 * (first + chain)]));
      for (const size_t half : {0, 1}) {
        totals[chain][half] = _mm512_dpwssd_epi32(
            totals[chain][half], two, _mm512_loadu_si512(&weights[first + chain][half * kHalf]));
      }
    }
  }
  for (const size_t half : {0, 1}) {
    _mm512_storeu_si512(&sums[half * kHalf],
                        _mm512_add_epi32(_mm512_add_epi32(totals[0][half], totals[1][half]),
                                         _mm512_add_epi32(totals[2][half], totals[3][half])));
  }
}
// NOLINTEND(portability-simd-intrinsics)
#endif

}  // namespace crownhead::super_checkers
