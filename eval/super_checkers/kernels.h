// A dense layer of the Super Checkers network, for each kind of processor.

#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/base/cpu.h"

namespace crownhead::super_checkers {

inline constexpr int kUnits = 32;

using Units = std::array<int16_t, kUnits>;
// Each unit's weights for two neighbouring inputs lie together, as the vector instructions multiply
// and add them.
using PairWeights = std::array<std::array<int16_t, 2>, kUnits>;
using WeightedSums = std::array<int32_t, kUnits>;

// There are two inputs for each of `weights`, and none is negative. A sum that overflows wraps.
void Weigh(const int16_t* inputs, std::span<const PairWeights> weights, WeightedSums& sums);

// The same in vector code: on x86-64 for a processor that has AVX2, and elsewhere for any.
#if defined(__x86_64__) || defined(__aarch64__) || defined(__wasm_simd128__)
#define CROWNHEAD_VECTOR_WEIGH
[[CROWNHEAD_TARGET("avx2")]] void WeighVectors(const int16_t* inputs,
                                               std::span<const PairWeights> weights,
                                               WeightedSums& sums);
#endif

#ifdef __x86_64__
// The number of `weights` is a multiple of 4.
[[CROWNHEAD_TARGET("avx512bw,avx512vnni")]] void WeighAvx512(const int16_t* inputs,
                                                             std::span<const PairWeights> weights,
                                                             WeightedSums& sums);
#endif

}  // namespace crownhead::super_checkers
