#include "eval/checkers/network.h"

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "eval/checkers/kernels.h"

namespace crownhead::checkers {
namespace {

// The compiler turns this into the vector code of whichever processor it is inlined for.
CROWNHEAD_INLINE void AddTimes(int16_t sign, const int16_t* __restrict weights,
                               int16_t* __restrict sums) {
  for (int i = 0; i < Network::kSums; ++i)
    sums[i] = static_cast<int16_t>(sums[i] + sign * weights[i]);
}

template <class Cpu>
CROWNHEAD_INLINE int32_t RunHeadOn(const Network::Head& head, const Network::Sums& sums) {
#ifdef __x86_64__
  if constexpr (std::is_same_v<Cpu, Avx2Cpu>) return RunHeadOnAvx2(head, sums);
#endif
  return RunHead(head, sums);
}

}  // namespace

template <class Cpu>
CROWNHEAD_INLINE Score NetworkEvaluator::EvaluateOn(const Position* position) {
  const Player to_move = position->ToMove();
  const Inputs inputs = Inputs::Of(*position);
  View& view = views_[to_move];
  for (int army = 0; army < 2; ++army) {
    for (uint64_t changed = inputs.armies[army] ^ view.inputs.armies[army]; changed != 0;
         changed &= changed - 1) {
      AddTimes((inputs.armies[army] & Lowest(changed)) != 0 ? 1 : -1,
               network_->input_weights[Inputs::Number(army, changed, to_move)].data(),
               view.sums.data());
    }
  }
  view.inputs = inputs;
  const int32_t output =
      RunHeadOn<Cpu>(network_->heads[Network::HeadFor(inputs.pieces())], view.sums);
  return std::clamp(
      ((output + (1 << (kOutputShift - 1))) >> kOutputShift) + Network::kPieceWorth * inputs.lead(),
      -Network::kMostScore, Network::kMostScore);
}

Score NetworkEvaluator::Evaluate(const Position& position) {
  return WithCpu(cpu_, [&]<class Cpu>(Cpu) {
    return Cpu::template Run<&NetworkEvaluator::EvaluateOn<Cpu>>(this, &position);
  });
}

}  // namespace crownhead::checkers
