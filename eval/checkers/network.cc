#include "eval/checkers/network.h"

#include <algorithm>
#include <cstddef>
#include <type_traits>

#include "eval/checkers/kernels.h"

namespace crownhead::checkers {
namespace {

// The weights of the inputs that have come on, or gone off.
struct Rows {
  std::array<const Network::Sums*, size_t{2} * kMaxPieces> weights;
  size_t count = 0;
};

template <class Cpu>
struct LanesOf {
  using Type = uint16_t __attribute__((vector_size(kHasCpuLevels ? 32 : 16), may_alias));
};

template <>
struct LanesOf<Avx512Cpu> {
  using Type = uint16_t __attribute__((vector_size(64), may_alias));
};

struct VnniCpu : Avx2Cpu {};

// Holds a tile of the sums in registers while every row is applied to it. The compiler turns
// this into the vector code of whichever processor it is inlined for.
template <class Cpu>
CROWNHEAD_INLINE void Update(const Rows& on, const Rows& off, Network::Sums& sums) {
  using Lanes = LanesOf<Cpu>::Type;
  constexpr size_t kTile = 8;
  auto* const all = reinterpret_cast<Lanes*>(sums.data());
  for (size_t first = 0; first < sizeof(sums) / sizeof(Lanes); first += kTile) {
    Lanes tile[kTile];
    for (size_t i = 0; i < kTile; ++i) tile[i] = all[first + i];
#pragma GCC unroll 1
    for (size_t row = 0; row < on.count; ++row) {
      for (size_t i = 0; i < kTile; ++i)
        tile[i] += reinterpret_cast<const Lanes*>(on.weights[row])[first + i];
    }
#pragma GCC unroll 1
    for (size_t row = 0; row < off.count; ++row) {
      for (size_t i = 0; i < kTile; ++i)
        tile[i] -= reinterpret_cast<const Lanes*>(off.weights[row])[first + i];
    }
    for (size_t i = 0; i < kTile; ++i) all[first + i] = tile[i];
  }
}

template <class Cpu>
CROWNHEAD_INLINE int32_t RunHeadOn(const Network::Head& head, const Network::Sums& sums) {
#ifdef __x86_64__
  if constexpr (std::is_same_v<Cpu, Avx512Cpu>) return RunAvx512Head(head, sums);
  if constexpr (std::is_same_v<Cpu, VnniCpu>) return RunVnniHead(head, sums);
#endif
#ifdef CROWNHEAD_VECTOR_HEAD
  if constexpr (!kHasCpuLevels || std::is_same_v<Cpu, Avx2Cpu>) return RunVectorHead(head, sums);
#endif
  return RunHead(head, sums);
}

}  // namespace

template <class Cpu>
CROWNHEAD_INLINE Score NetworkEvaluator::ComputeOn(const Position* position) {
  const Player to_move = position->ToMove();
  const Inputs inputs = Inputs::Of(*position);
  View& view = views_[to_move];
  const auto rows = [&](const Inputs& with, const Inputs& without) {
    Rows found;
    for (int army = 0; army < 2; ++army) {
      for (uint64_t bits = with.armies[army] & ~without.armies[army]; bits != 0; bits &= bits - 1)
        found.weights[found.count++] =
            &network_->input_weights[Inputs::Number(army, bits, to_move)];
    }
    return found;
  };
  Update<Cpu>(rows(inputs, view.inputs), rows(view.inputs, inputs), view.sums);
  view.inputs = inputs;
  const int32_t output =
      RunHeadOn<Cpu>(network_->heads[Network::HeadFor(inputs.pieces())], view.sums);
  return std::clamp(
      ((output + (1 << (kOutputShift - 1))) >> kOutputShift) + Network::kPieceWorth * inputs.lead(),
      -Network::kMostScore, Network::kMostScore);
}

Score NetworkEvaluator::Compute(const Position& position) {
  const auto compute = [&]<class Cpu>(Cpu) {
    return Cpu::template Run<&NetworkEvaluator::ComputeOn<Cpu>>(this, &position);
  };
#ifdef __x86_64__
  if (cpu_ == CpuLevel::kAvx512) return compute(Avx512Cpu());
  if (cpu_ == CpuLevel::kVnni && HasAvxVnni()) return compute(VnniCpu());
#endif
  return WithCpu(cpu_, compute);
}

}  // namespace crownhead::checkers
