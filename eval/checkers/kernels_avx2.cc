#include "eval/checkers/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#define AVX2_INLINE [[CROWNHEAD_TARGET("avx2")]] CROWNHEAD_INLINE

// NOLINTBEGIN(portability-simd-intrinsics): kernels.cc is the portable form.
namespace crownhead::checkers {
namespace {

AVX2_INLINE __m256i Load(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}
AVX2_INLINE void Store(void* to, __m256i value) {
  _mm256_storeu_si256(static_cast<__m256i*>(to), value);
}

// Four bytes, in each of the eight lanes.
AVX2_INLINE __m256i Broadcast(const void* from) {
  int32_t bytes = 0;
  std::memcpy(&bytes, from, sizeof(bytes));
  return _mm256_set1_epi32(bytes);
}

// Packing two vectors interleaves their halves.
AVX2_INLINE __m256i InOrder(__m256i packed) {
  return _mm256_permute4x64_epi64(packed, 0b11'01'10'00);
}

// Sixteen products. A negative one is left for the packing to clip.
AVX2_INLINE __m256i Products(const int16_t* sums) {
  const __m256i largest = _mm256_set1_epi16(kLargestSum);
  const __m256i one =
      _mm256_max_epi16(_mm256_min_epi16(Load(sums), largest), _mm256_setzero_si256());
  const __m256i other = _mm256_min_epi16(Load(sums + Network::kProducts), largest);
  return _mm256_mulhrs_epi16(_mm256_slli_epi16(one, 15 - kProductShift), other);
}

// Sixteen units, from their weighted inputs.
template <int kShift>
AVX2_INLINE __m256i Units(__m256i low, __m256i high, const int16_t* biases) {
  const auto* halves = reinterpret_cast<const __m128i*>(biases);
  low = _mm256_add_epi32(_mm256_srai_epi32(low, kShift),
                         _mm256_cvtepi16_epi32(_mm_loadu_si128(halves)));
  high = _mm256_add_epi32(_mm256_srai_epi32(high, kShift),
                          _mm256_cvtepi16_epi32(_mm_loadu_si128(halves + 1)));
  return _mm256_min_epu16(InOrder(_mm256_packus_epi32(low, high)), _mm256_set1_epi16(kLargestUnit));
}

// Adds to each lane its four products times their weights.
AVX2_INLINE __m256i AddWeighted(__m256i sum, __m256i products, const void* weights) {
  return _mm256_add_epi32(
      sum, _mm256_madd_epi16(_mm256_maddubs_epi16(products, Load(weights)), _mm256_set1_epi16(1)));
}

AVX2_INLINE __m256i HiddenUnits(const Network::Head& head, const Network::Sums& sums) {
  alignas(32) std::array<uint8_t, Network::kProducts> products;
  for (size_t i = 0; i < products.size(); i += 32) {
    Store(&products[i], InOrder(_mm256_packus_epi16(Products(&sums[i]), Products(&sums[i + 16]))));
  }
  __m256i low = _mm256_setzero_si256();
  __m256i high = low;
#pragma GCC unroll 4
  for (size_t group = 0; group < head.hidden_weights.size(); ++group) {
    const __m256i four = Broadcast(&products[4 * group]);
    low = AddWeighted(low, four, head.hidden_weights[group].data());
    high = AddWeighted(high, four, &head.hidden_weights[group][8]);
  }
  return Units<kHiddenShift>(low, high, head.hidden_biases.data());
}

// What the sixteen last units from `first` on give to the output.
AVX2_INLINE __m256i Outputs(const Network::Head& head, const int16_t* hidden, size_t first) {
  __m256i low = _mm256_setzero_si256();
  __m256i high = low;
  for (size_t pair = 0; pair < head.last_weights.size(); ++pair) {
    const __m256i two = Broadcast(hidden + 2 * pair);
    low = _mm256_add_epi32(low, _mm256_madd_epi16(two, Load(&head.last_weights[pair][first])));
    high =
        _mm256_add_epi32(high, _mm256_madd_epi16(two, Load(&head.last_weights[pair][first + 8])));
  }
  return _mm256_madd_epi16(Units<Network::kUnitBits>(low, high, &head.last_biases[first]),
                           Load(&head.output_weights[first]));
}

}  // namespace

[[CROWNHEAD_TARGET("avx2")]] int32_t RunVectorHead(const Network::Head& head,
                                                   const Network::Sums& sums) {
  static_assert(Network::kHidden == 16 && Network::kLast == 32);
  alignas(32) std::array<int16_t, Network::kHidden> hidden;
  Store(hidden.data(), HiddenUnits(head, sums));
  const __m256i eight =
      _mm256_add_epi32(Outputs(head, hidden.data(), 0), Outputs(head, hidden.data(), 16));
  const __m128i four =
      _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
  const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
  return _mm_cvtsi128_si32(two) + _mm_extract_epi32(two, 1);
}

}  // namespace crownhead::checkers
// NOLINTEND(portability-simd-intrinsics)

#endif  // __x86_64__
