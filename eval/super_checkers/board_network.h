// The learned evaluation and policy of Super Checkers, in whole numbers throughout, so that every
// processor gives the same results. One network serves all four seats:
//
//   1,600 pieces on squares -> 128 sums -> 64 products of two -+-> 32 units -> 32 units -> strength
//                                    the 48 counts of a Survey -+
//   each piece's Surroundings -> 32 units -> their total -------+-> 32 units, + a move's -> rating
//
// A side's share is in proportion to the exponential of its players' strengths, and a move's chance
// of being best to the exponential of its rating. The number of pieces chooses among four heads.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/base/cpu.h"
#include "engine/super_checkers/game.h"
#include "eval/evaluator.h"
#include "eval/super_checkers/features.h"
#include "eval/super_checkers/inputs.h"
#include "eval/super_checkers/kernels.h"
#include "eval/super_checkers/surroundings.h"

namespace crownhead::super_checkers {

struct BoardNetwork {
  static constexpr int kSums = 128;
  static constexpr int kProducts = kSums / 2;
  static constexpr int kFirstTotal = kProducts + kFeatures;
  static constexpr int kView = kFirstTotal + kUnits;
  static constexpr int kHeads = 4;

  // How many bits of each number lie after the binary point.
  static constexpr int kSumBits = 8;  // Also of the products, the counts and a piece's units.
  static constexpr int kUnitBits = 10;
  static constexpr int kWeightBits = 11;

  // Sums are clipped to lie from 0 to 1, and units from 0 to just under these.
  static constexpr int kUnitLimit = 16;
  static constexpr int kPieceUnitLimit = 2;

  using Sums = std::array<int16_t, kSums>;

  template <int kInputs>
  struct Layer {
    std::array<PairWeights, kInputs / 2> weights;
    Units biases;
  };

  template <int kInputs>
  struct HeadOf {
    Layer<kInputs> hidden;
    Layer<kUnits> last;
    Units strength;
    Layer<kInputs> context;
    Units rating;
  };
  using Head = HeadOf<kView>;

  // A viewer's own pieces are the first of a PieceInput.
  static constexpr int kOwnPieceInputs = kRankCount * kPlayingSquares;

  static constexpr int HeadFor(int pieces) {
    return (pieces > 8 ? 1 : 0) + (pieces > 16 ? 1 : 0) + (pieces > 28 ? 1 : 0);
  }

  // What each count is multiplied by, so that all are of about the size of a product.
  static constexpr auto kCountScales = [] {
    std::array<int16_t, kFeatures> scales{};
    scales.fill(96);
    for (const Feature wide :
         {kKingsProgress, kBestKingProgress, kQueensProgress, kBestQueenProgress,
          kSafeStepsOfCrowned, kEnemyMen, kLeftStrength, kOppositeStrength, kRightStrength})
      scales[wide] = 24;
    for (const Feature usual : {kMen, kMenInOwnArm, kMenBackedUp, kPiecesOnEdge, kSafeStepsOfMen,
                                kSideRowsOpen, kCrowningSquaresOpen})
      scales[usual] = 48;
    scales[kMenProgress] = 10;
    return scales;
  }();

  // One from a file of format 2 does not, and has only zeros after its heads.
  bool sees_surroundings() const { return own_turns[0] != Units{}; }

  alignas(64) std::array<Sums, kPieceInputs> pieces;
  std::array<Sums, kTurnInputs> turns;
  std::array<Units, kMoveInputs> moves;
  std::array<Head, kHeads> heads;
  // A piece's units add up its square, the turn, and its neighbours.
  std::array<Units, kOwnPieceInputs> own_pieces;
  std::array<Units, kTurnInputs> own_turns;
  std::array<Units, Surroundings::kInputs> neighbours;
  // What a move's units get for the neighbours that it comes to.
  std::array<Units, Surroundings::kInputs> arrivals;
};

// A search's leaves differ by a few pieces, so this keeps each player's sums for the last position,
// and brings them up to date. It is compiled once for each rule set, in board_network.cc.
template <class Rules>
class BoardEvaluator {
 public:
  using G = SuperCheckers<Rules>;

  // The network must outlive it and its copies.
  explicit BoardEvaluator(const BoardNetwork& network, CpuLevel cpu = BestCpuLevel())
      : network_(&network), cpu_(cpu), sees_surroundings_(network.sees_surroundings()) {}

  Shares<G> Evaluate(const Position<Rules>& position);
  // A PolicyEvaluator's ratings.
  void Rate(const Position<Rules>& position, std::span<const Move> moves, int16_t* ratings);

 private:
  using View = std::array<int16_t, BoardNetwork::kView>;

  Shares<G> EvaluateInline(const Position<Rules>* position);
  void RateInline(const Position<Rules>* position, std::span<const Move> moves, int16_t* ratings);
  void Follow(const Layout& layout);
  Units LookAround(Player player) const;
  void Look(Player player, const Survey<Rules>& survey, View& view) const;

  alignas(64) std::array<BoardNetwork::Sums, kPlayers> sums_{};
  Mailbox mailbox_;
  const BoardNetwork* network_;
  CpuLevel cpu_;
  bool sees_surroundings_;
};

}  // namespace crownhead::super_checkers
