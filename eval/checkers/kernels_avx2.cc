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

using ProductBytes = std::array<uint8_t, Network::kProducts>;

AVX2_INLINE void Multiply(const Network::Sums& sums, ProductBytes& products) {
  for (size_t i = 0; i < products.size(); i += 32) {
    Store(&products[i], InOrder(_mm256_packus_epi16(Products(&sums[i]), Products(&sums[i + 16]))));
  }
}

// As Products, for thirty-two.
[[gnu::target("avx512bw")]] CROWNHEAD_INLINE __m512i WideProducts(const int16_t* sums) {
  const __m512i largest = _mm512_set1_epi16(kLargestSum);
  const __m512i one =
      _mm512_max_epi16(_mm512_min_epi16(_mm512_loadu_si512(sums), largest), _mm512_setzero_si512());
  const __m512i other = _mm512_min_epi16(_mm512_loadu_si512(sums + Network::kProducts), largest);
  return _mm512_mulhrs_epi16(_mm512_slli_epi16(one, 15 - kProductShift), other);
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

// The output, from the weighted inputs of the first eight hidden units and of the others.
AVX2_INLINE int32_t Finish(const Network::Head& head, __m256i low, __m256i high) {
  static_assert(Network::kHidden == 16 && Network::kLast == 32);
  alignas(32) std::array<int16_t, Network::kHidden> hidden;
  Store(hidden.data(), Units<kHiddenShift>(low, high, head.hidden_biases.data()));
  const __m256i eight =
      _mm256_add_epi32(Outputs(head, hidden.data(), 0), Outputs(head, hidden.data(), 16));
  const __m128i four =
      _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
  const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
  return _mm_cvtsi128_si32(two) + _mm_extract_epi32(two, 1);
}

// A multiply-add takes several cycles, so this many are under way at once for each unit.
constexpr size_t kChains = 4;

}  // namespace

[[gnu::target("avx2")]] int32_t RunVectorHead(const Network::Head& head,
                                              const Network::Sums& sums) {
  alignas(32) ProductBytes products;
  Multiply(sums, products);
  __m256i low = _mm256_setzero_si256();
  __m256i high = low;
#pragma GCC unroll 4
  for (size_t group = 0; group < head.hidden_weights.size(); ++group) {
    const __m256i four = Broadcast(&products[4 * group]);
    low = AddWeighted(low, four, head.hidden_weights[group].data());
    high = AddWeighted(high, four, &head.hidden_weights[group][8]);
  }
  return Finish(head, low, high);
}

[[gnu::target("avx2,avxvnni")]] int32_t RunVnniHead(const Network::Head& head,
                                                    const Network::Sums& sums) {
  alignas(32) ProductBytes products;
  Multiply(sums, products);
  __m256i low[kChains] = {};
  __m256i high[kChains] = {};
  for (size_t first = 0; first < head.hidden_weights.size(); first += kChains) {
#pragma GCC unroll 4
    for (size_t i = 0; i < kChains; ++i) {
      const __m256i four = Broadcast(&products[4 * (first + i)]);
      const auto& weights = head.hidden_weights[first + i];
      low[i] = _mm256_dpbusd_avx_epi32(low[i], four, Load(weights.data()));
      high[i] = _mm256_dpbusd_avx_epi32(high[i], four, Load(&weights[8]));
    }
  }
  for (size_t i = 1; i < kChains; ++i) {
    low[0] = _mm256_add_epi32(low[0], low[i]);
    high[0] = _mm256_add_epi32(high[0], high[i]);
  }
  return Finish(head, low[0], high[0]);
}

[[gnu::target("avx512bw,avx512vnni")]] int32_t RunAvx512Head(const Network::Head& head,
                                                             const Network::Sums& sums) {
  alignas(64) std::array<int32_t, Network::kProducts / 4> fours;
  const __m512i in_order = _mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0);
  for (size_t i = 0; i < Network::kProducts; i += 64) {
    const __m512i packed = _mm512_packus_epi16(WideProducts(&sums[i]), WideProducts(&sums[i + 32]));
    _mm512_store_si512(&fours[i / 4], _mm512_permutexvar_epi64(in_order, packed));
  }
  __m512i units[kChains] = {};
  for (size_t first = 0; first < fours.size(); first += kChains) {
#pragma GCC unroll 4
    for (size_t i = 0; i < kChains; ++i) {
      units[i] = _mm512_dpbusd_epi32(units[i], _mm512_set1_epi32(fours[first + i]),
                                     _mm512_loadu_si512(head.hidden_weights[first + i].data()));
    }
  }
  for (size_t i = 1; i < kChains; ++i) units[0] = _mm512_add_epi32(units[0], units[i]);
  return Finish(head, _mm512_castsi512_si256(units[0]), _mm512_extracti64x4_epi64(units[0], 1));
}

}  // namespace crownhead::checkers
// NOLINTEND(portability-simd-intrinsics)

#endif  // __x86_64__
