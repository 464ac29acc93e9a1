// The loops here are plain, and the compiler turns them into the vector code of whichever processor
// they are inlined for.

#include "eval/super_checkers/board_network.h"

#include <algorithm>

#include "eval/super_checkers/softmax.h"

namespace crownhead::super_checkers {
namespace {

constexpr int kLargestSum = (1 << BoardNetwork::kSumBits) - 1;
constexpr int kLargestUnit = (BoardNetwork::kUnitLimit << BoardNetwork::kUnitBits) - 1;
constexpr int kLargestPieceUnit = (BoardNetwork::kPieceUnitLimit << BoardNetwork::kSumBits) - 1;
constexpr int kOutputBits = BoardNetwork::kUnitBits + BoardNetwork::kWeightBits;

template <class G>
auto WithWidestCpu(CpuLevel cpu, const auto& visit) {
#ifdef __x86_64__
  if (cpu == CpuLevel::kAvx512) return visit(Avx512Cpu());
#endif
  return WithCpuFor<G>(cpu, visit);
}

CROWNHEAD_INLINE auto* KernelFor([[maybe_unused]] CpuLevel cpu) {
#ifdef __x86_64__
  if (cpu == CpuLevel::kAvx512) return WeighAvx512;
#endif
#ifdef CROWNHEAD_VECTOR_WEIGH
  if (!kHasCpuLevels || cpu >= CpuLevel::kAvx2) return WeighVectors;
#endif
  return Weigh;
}

// Before they are clipped at 0. The inputs have kInputBits after the point.
template <int kInputBits, int kInputs>
CROWNHEAD_INLINE Units Run(const BoardNetwork::Layer<kInputs>& layer, const int16_t* inputs,
                           CpuLevel cpu) {
  static_assert(kInputs % 8 == 0);
  WeightedSums sums;
  KernelFor(cpu)(inputs, layer.weights, sums);
  Units units;
  for (int i = 0; i < kUnits; ++i) {
    const int sum = sums[i] >> (kInputBits + BoardNetwork::kWeightBits - BoardNetwork::kUnitBits);
    units[i] = static_cast<int16_t>(std::clamp(sum + layer.biases[i], -kLargestUnit, kLargestUnit));
  }
  return units;
}

CROWNHEAD_INLINE Units Clipped(Units units) {
  for (int16_t& unit : units) unit = std::max<int16_t>(unit, 0);
  return units;
}

CROWNHEAD_INLINE void Add(const Units& more, Units& units) {
  for (int i = 0; i < kUnits; ++i) units[i] = static_cast<int16_t>(units[i] + more[i]);
}

CROWNHEAD_INLINE int32_t Output(const Units& units, const Units& weights) {
  uint32_t sum = 0;
  for (int i = 0; i < kUnits; ++i) sum += std::max<int16_t>(units[i], 0) * weights[i];
  return static_cast<int32_t>(sum);
}

}  // namespace

template <class Rules>
CROWNHEAD_INLINE void BoardEvaluator<Rules>::Follow(const Layout& layout) {
  // Each change lists a piece to take off and one to put on, and keeps those that are real.
  struct Placed {
    Content piece;
    uint8_t square;
  };
  std::array<Placed, kPlayingSquares + 1> off;
  std::array<Placed, kPlayingSquares + 1> on;
  size_t offs = 0;
  size_t ons = 0;
  mailbox_.Follow(layout, [&](Square square, Content before, Content after) {
    off[offs] = {before, static_cast<uint8_t>(square)};
    on[ons] = {after, static_cast<uint8_t>(square)};
    offs += before != kVacant ? 1 : 0;
    ons += after != kVacant ? 1 : 0;
  });

  using Lanes = uint16_t __attribute__((vector_size(kHasCpuLevels ? 64 : 16), may_alias));
  constexpr size_t kVectors = sizeof(BoardNetwork::Sums) / sizeof(Lanes);
  for (Player viewer = 0; viewer < kPlayers; ++viewer) {
    const auto row = [&](Placed placed) {
      return reinterpret_cast<const Lanes*>(
          network_->pieces[PieceInput(viewer, placed.piece, placed.square)].data());
    };
    auto* const kept = reinterpret_cast<Lanes*>(sums_[viewer].data());
    Lanes sums[kVectors];
    for (size_t i = 0; i < kVectors; ++i) sums[i] = kept[i];
#pragma GCC unroll 1
    for (const Placed placed : std::span(on).first(ons)) {
      for (size_t i = 0; i < kVectors; ++i) sums[i] += row(placed)[i];
    }
#pragma GCC unroll 1
    for (const Placed placed : std::span(off).first(offs)) {
      for (size_t i = 0; i < kVectors; ++i) sums[i] -= row(placed)[i];
    }
    for (size_t i = 0; i < kVectors; ++i) kept[i] = sums[i];
  }
}

template <class Rules>
CROWNHEAD_INLINE Units BoardEvaluator<Rules>::LookAround(Player player) const {
  const Surroundings surroundings(mailbox_, player);
  const Units& turn = network_->own_turns[TurnInput(player, mailbox_.layout().ToMove())];
  Units total{};
  for (Bitboard rest = mailbox_.layout().pieces(player); rest != 0; rest &= rest - 1) {
    const Square square = LowestSquare(rest);
    Units units = turn;
    Add(network_->own_pieces[PieceInput(player, mailbox_[square], square)], units);
    surroundings.OfPiece(square, [&](int input) { Add(network_->neighbours[input], units); });
    for (int16_t& unit : units) unit = std::clamp<int16_t>(unit, 0, kLargestPieceUnit);
    Add(units, total);
  }
  return total;
}

template <class Rules>
CROWNHEAD_INLINE void BoardEvaluator<Rules>::Look(Player player, const Survey<Rules>& survey,
                                                  View& view) const {
  const BoardNetwork::Sums& turn = network_->turns[TurnInput(player, mailbox_.layout().ToMove())];
  const auto clipped = [&](int i) {
    return static_cast<uint16_t>(
        std::clamp<int16_t>(static_cast<int16_t>(sums_[player][i] + turn[i]), 0, kLargestSum));
  };
  std::array<int16_t, BoardNetwork::kFirstTotal> own;  // Which nothing else can alias.
  for (int i = 0; i < BoardNetwork::kProducts; ++i) {
    const auto product =
        static_cast<uint16_t>(clipped(i) * clipped(i + BoardNetwork::kProducts) + 128);
    own[i] = static_cast<int16_t>(product >> BoardNetwork::kSumBits);
  }
  const Features counts = survey.Describe(player);
  for (int i = 0; i < kFeatures; ++i)
    own[BoardNetwork::kProducts + i] =
        static_cast<int16_t>(counts[i] * BoardNetwork::kCountScales[i]);
  std::ranges::copy(sees_surroundings_ ? LookAround(player) : Units{},
                    std::ranges::copy(own, view.begin()).out);
}

template <class Rules>
CROWNHEAD_INLINE Shares<SuperCheckers<Rules>> BoardEvaluator<Rules>::EvaluateInline(
    const Position<Rules>* position) {
  Follow(*position);
  const Survey<Rules> survey(*position);
  alignas(32) std::array<View, kPlayers> views;
  // Unrolled, each seat's shifts and masks are constants.
#pragma GCC unroll 4
  for (Player player = 0; player < kPlayers; ++player) {
    if (position->pieces(player) != 0) Look(player, survey, views[player]);
  }

  const BoardNetwork::Head& head =
      network_->heads[BoardNetwork::HeadFor(Count(position->occupied()))];
  Strengths<G> strengths{};
  Strengths<G> present{};
#pragma GCC unroll 1
  for (Player player = 0; player < kPlayers; ++player) {
    if (position->pieces(player) == 0) continue;
    const Units hidden =
        Clipped(Run<BoardNetwork::kSumBits>(head.hidden, views[player].data(), cpu_));
    const Units last = Run<BoardNetwork::kUnitBits>(head.last, hidden.data(), cpu_);
    strengths[SideOf<G>(player)] +=
        static_cast<float>(Output(last, head.strength)) / (1 << kOutputBits);
    present[SideOf<G>(player)] = 1;
  }
  return Softmax<G>(strengths, present);
}

template <class Rules>
CROWNHEAD_INLINE void BoardEvaluator<Rules>::RateInline(const Position<Rules>* position,
                                                        std::span<const Move> moves,
                                                        int16_t* ratings) {
  Follow(*position);
  View view;
  Look(position->ToMove(), Survey<Rules>(*position), view);
  const BoardNetwork::Head& head =
      network_->heads[BoardNetwork::HeadFor(Count(position->occupied()))];
  const Units context = Run<BoardNetwork::kSumBits>(head.context, view.data(), cpu_);

  const Surroundings surroundings(mailbox_, position->ToMove());
  MoveDescriber describer(*position, mailbox_);
  for (const Move move : moves) {
    Units units = context;
    for (const uint16_t input : describer.Describe(move, G::CaptureSize(*position, move)))
      Add(network_->moves[input], units);
    if (sees_surroundings_)
      surroundings.OfArrival(move, [&](int input) { Add(network_->arrivals[input], units); });
    *ratings++ = static_cast<int16_t>(
        std::clamp(Output(units, head.rating) / ((1 << kOutputBits) / kRatingUnit), -kMostRating,
                   kMostRating));
  }
}

template <class Rules>
Shares<SuperCheckers<Rules>> BoardEvaluator<Rules>::Evaluate(const Position<Rules>& position) {
  return WithWidestCpu<G>(cpu_, [&]<class Cpu>(Cpu) {
    return Cpu::template Run<&BoardEvaluator::EvaluateInline>(this, &position);
  });
}

template <class Rules>
void BoardEvaluator<Rules>::Rate(const Position<Rules>& position, std::span<const Move> moves,
                                 int16_t* ratings) {
  WithWidestCpu<G>(cpu_, [&]<class Cpu>(Cpu) {
    Cpu::template Run<&BoardEvaluator::RateInline>(this, &position, moves, ratings);
  });
}

template class BoardEvaluator<SoloRules>;
template class BoardEvaluator<PartnerRules>;

}  // namespace crownhead::super_checkers
