// The learned evaluation of the checkers games, in whole numbers throughout, so that every
// processor gives the same scores.
//
//   128 inputs -> 512 sums -> 256 products of two -> 16 hidden units -> 32 last units -> score
//
// Sums and units are clipped to lie from 0 to 1. The number of pieces chooses among six heads.

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/base/cpu.h"
#include "engine/checkers/board.h"
#include "engine/checkers/position.h"
#include "eval/evaluator.h"
#include "eval/memo.h"

namespace crownhead::checkers {

struct Network {
  static constexpr int kInputs = 4 * kSquares;
  static constexpr int kSums = 512;
  static constexpr int kProducts = kSums / 2;
  static constexpr int kHidden = 16;
  static constexpr int kLast = 32;
  static constexpr int kHeads = 6;

  // How many bits of each number lie after the binary point.
  static constexpr int kSumBits = 8;
  static constexpr int kProductBits = 7;
  static constexpr int kHiddenWeightBits = 6;
  static constexpr int kUnitBits = 10;  // Also of the biases, and of the last layer's weights.
  static constexpr int kOutputWeightBits = 4;

  // Each piece of a lead adds this much, and the layers supply the rest. It keeps the score
  // sensible in positions too lopsided for any game to have taught.
  static constexpr Score kPieceWorth = 60;
  // Below the scores of the wins that the endgame tables know.
  static constexpr Score kMostScore = 2500;

  using Sums = std::array<int16_t, kSums>;

  // The layers after the first. Each unit's weights for neighbouring inputs lie together, as the
  // vector instructions multiply and add them.
  struct Head {
    std::array<std::array<std::array<int8_t, 4>, kHidden>, kProducts / 4> hidden_weights;
    std::array<int16_t, kHidden> hidden_biases;
    std::array<std::array<std::array<int16_t, 2>, kLast>, kHidden / 2> last_weights;
    std::array<int16_t, kLast> last_biases;
    std::array<int16_t, kLast> output_weights;
  };

  static constexpr int HeadFor(int pieces) { return (pieces - 1) / 4; }

  alignas(64) std::array<Sums, kInputs> input_weights;
  Sums sum_biases;
  std::array<Head, kHeads> heads;
};

static_assert(Network::HeadFor(2 * kMaxPieces) == Network::kHeads - 1);

// A position as the network takes it: a bit for each square, in four sets.
struct Inputs {
  // The men of the player to move and then the kings, and the same for the opponent.
  std::array<uint64_t, 2> armies{};

  CROWNHEAD_INLINE static Inputs Of(const Position& position) {
    const auto army = [kings = Packed(position.kings())](uint64_t pieces) {
      return (pieces & ~kings) | (pieces & kings) << kSquares;
    };
    return {{army(Packed(position.mover())), army(Packed(position.other()))}};
  }

  // The input that the lowest of an army's `bits` stands for. White sees the board turned round.
  CROWNHEAD_INLINE static int Number(int army, uint64_t bits, Player to_move) {
    return (army * 2 * kSquares + std::countr_zero(bits)) ^ to_move * (kSquares - 1);
  }

  CROWNHEAD_INLINE int pieces() const { return Count(armies[0]) + Count(armies[1]); }
  CROWNHEAD_INLINE int lead() const { return Count(armies[0]) - Count(armies[1]); }

 private:
  CROWNHEAD_INLINE static uint64_t Packed(Bitboard squares) {
    return (squares & 0xff) | (squares >> 1 & 0xff00) | (squares >> 2 & 0xff0000) |
           (squares >> 3 & 0xff000000);
  }
};

// A search's leaves differ by a few pieces, so this keeps the first layer's sums for each player's
// last position, and brings them up to date.
class NetworkEvaluator {
 public:
  // The network must outlive it and its copies.
  explicit NetworkEvaluator(const Network& network, CpuLevel cpu = BestCpuLevel())
      : views_{{{network.sum_biases}, {network.sum_biases}}}, network_(&network), cpu_(cpu) {}

  // It has learnt from such positions.
  static constexpr bool sees_threats() { return true; }

  CROWNHEAD_INLINE Score Evaluate(const Position& position) {
    const uint64_t hash = position.Hash();
    const Score* known = memo_.Find(hash);
    return known != nullptr ? *known : memo_.Keep(hash, Compute(position));
  }

 private:
  static constexpr int kMemoBits = 14;

  struct View {
    alignas(64) Network::Sums sums;
    Inputs inputs;
  };

  Score Compute(const Position& position);
  template <class Cpu>
  Score ComputeOn(const Position* position);

  std::array<View, 2> views_;
  Memo<Score, kMemoBits> memo_;
  const Network* network_;
  CpuLevel cpu_;
};

}  // namespace crownhead::checkers
