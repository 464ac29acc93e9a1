// A BoardNetwork in real numbers, as it is while it learns.

#pragma once

#include <Eigen/Core>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <random>

#include "absl/random/distributions.h"
#include "eval/super_checkers/board_network.h"

namespace crownhead::super_checkers::unrounded {

inline constexpr float kSumScale = 1 << BoardNetwork::kSumBits;
inline constexpr float kUnitScale = 1 << BoardNetwork::kUnitBits;
inline constexpr float kWeightScale = 1 << BoardNetwork::kWeightBits;

template <int kRows, int kColumns = 1>
using Matrix = Eigen::Matrix<float, kRows, kColumns, Eigen::DontAlign>;
using Sums = Matrix<BoardNetwork::kSums>;
using Vector = Matrix<kUnits>;

// A column for each input, and one more for the biases.
template <int kInputs>
using Layer = Matrix<kUnits, kInputs + 1>;

void Scatter(auto& weights, float spread, std::mt19937_64& random) {
  for (float& weight : weights.reshaped()) weight = absl::Gaussian(random, 0.0F, spread);
}

// Nothing but floats, so that it is also one span of them.
struct Layers {
  struct Head {
    Layer<BoardNetwork::kView> hidden;
    Layer<kUnits> last;
    Vector strength;
    Layer<BoardNetwork::kView> context;
    Vector rating;
  };

  // Queens and Super Checkers are rare, so a crowned piece's weights are its own plus these, which
  // all the crowned ranks share. A BoardNetwork holds the two added up.
  static constexpr int CrownedInput(int input) {
    return input / kPlayingSquares / kRankCount * kPlayingSquares + input % kPlayingSquares;
  }
  static constexpr bool IsCrowned(int input) {
    return input / kPlayingSquares % kRankCount != kMan;
  }

  std::array<Sums, kPieceInputs> pieces;
  std::array<Sums, size_t{kPlayers} * kPlayingSquares> crowned;
  std::array<Sums, kTurnInputs> turns;
  std::array<Vector, kMoveInputs> moves;
  std::array<Head, BoardNetwork::kHeads> heads;
  std::array<Vector, BoardNetwork::kOwnPieceInputs> own_pieces;
  std::array<Vector, kTurnInputs> own_turns;
  std::array<Vector, Surroundings::kInputs> neighbours;
  std::array<Vector, Surroundings::kInputs> arrivals;

  // Calls visit(real, whole, scale) for each weight, but those in `crowned`.
  void PairWith(auto& network, const auto& visit) {
    const auto vector = [&](auto& real, auto& whole, float scale) {
      for (size_t i = 0; i < whole.size(); ++i) visit(real.data()[i], whole[i], scale);
    };
    const auto layer = [&](auto& real, auto& whole) {
      for (int unit = 0; unit < kUnits; ++unit) {
        for (int i = 0; i < real.cols() - 1; ++i)
          visit(real(unit, i), whole.weights[i / 2][unit][i % 2], kWeightScale);
        visit(real(unit, real.cols() - 1), whole.biases[unit], kUnitScale);
      }
    };
    const auto table = [&](auto& real, auto& whole, float scale) {
      for (size_t i = 0; i < whole.size(); ++i) vector(real[i], whole[i], scale);
    };
    table(pieces, network.pieces, kSumScale);
    table(turns, network.turns, kSumScale);
    table(moves, network.moves, kUnitScale);
    table(own_pieces, network.own_pieces, kSumScale);
    table(own_turns, network.own_turns, kSumScale);
    table(neighbours, network.neighbours, kSumScale);
    table(arrivals, network.arrivals, kUnitScale);
    for (int h = 0; h < BoardNetwork::kHeads; ++h) {
      layer(heads[h].hidden, network.heads[h].hidden);
      layer(heads[h].last, network.heads[h].last);
      layer(heads[h].context, network.heads[h].context);
      vector(heads[h].strength, network.heads[h].strength, kWeightScale);
      vector(heads[h].rating, network.heads[h].rating, kWeightScale);
    }
  }

  // Units whose weights are all 0 would never learn.
  void SeedSurroundings(std::mt19937_64& random) {
    for (Vector& biases : own_turns) biases.setConstant(0.1F);
    for (Vector& weights : neighbours) Scatter(weights, 0.08F, random);
    Matrix<kUnits, kUnits> from_totals;
    Scatter(from_totals, 0.01F, random);
    for (Head& head : heads)
      head.hidden.middleCols<kUnits>(BoardNetwork::kFirstTotal) = from_totals;
  }

  std::unique_ptr<BoardNetwork> Quantised() {
    for (int i = 0; i < kPieceInputs; ++i) {
      if (IsCrowned(i)) pieces[i] += crowned[CrownedInput(i)];
    }
    for (Sums& shared : crowned) shared.setZero();
    auto network = std::make_unique<BoardNetwork>();
    PairWith(*network, [](float real, int16_t& whole, float scale) {
      whole = static_cast<int16_t>(std::lround(real * scale));
    });
    return network;
  }
};

}  // namespace crownhead::super_checkers::unrounded
